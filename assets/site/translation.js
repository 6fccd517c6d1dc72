// Lets a page that the browser has translated go on changing. A translator puts a <font> in the place of each
// text, while Yew keeps the text itself. So the texts are put back whenever Yew reaches for one, and the
// translator then takes them up afresh. The build puts this script into the page.

/** @type {WeakMap<Node, { text: Node, standIn: Element }[]>} By the element that they were taken from. */
const takenTexts = new WeakMap();
/** @type {WeakMap<Node, Node>} */
const formerParents = new WeakMap();

/** @type {(node: Node | null) => node is Element} */
const isStandIn = (node) => node?.nodeName === "FONT";

/** @param {Node} text */
function putBack(text) {
  const parent = formerParents.get(text);
  if (!parent) return;
  const taken = takenTexts.get(parent) ?? [];
  takenTexts.delete(parent);
  for (const { text, standIn } of taken) {
    formerParents.delete(text);
    standIn.before(text);
  }
  for (const standIn of [...parent.childNodes].filter(isStandIn)) standIn.remove();
}

const edits = new MutationObserver((changes) => changes.forEach(({ target }) => putBack(target)));

/** @param {MutationRecord[]} changes */
function noteTakenTexts(changes) {
  // A text that goes without a new stand-in was removed by Yew.
  const standIns = changes.flatMap(({ addedNodes }) => [...addedNodes].filter(isStandIn));
  if (standIns.length === 0) return;
  for (const { target, addedNodes, removedNodes, previousSibling, nextSibling } of changes) {
    const nearestFirst = [...addedNodes, previousSibling, nextSibling, ...target.childNodes].filter(isStandIn);
    const standIn = nearestFirst.find((node) => standIns.includes(node));
    for (const text of removedNodes) {
      if (!standIn || text.nodeType !== Node.TEXT_NODE || text.parentNode) continue;
      takenTexts.set(target, [...(takenTexts.get(target) ?? []), { text, standIn }]);
      formerParents.set(text, target);
      edits.observe(text, { characterData: true });
    }
  }
}

new MutationObserver(noteTakenTexts).observe(document.body, { childList: true, subtree: true });

const { insertBefore, removeChild } = Node.prototype;
Object.assign(Node.prototype, {
  /** @type {(this: Node, node: Node, next: Node | null) => Node} */
  insertBefore(node, next) {
    putBack(node);
    if (next) putBack(next);
    return insertBefore.call(this, node, next);
  },
  /** @type {(this: Node, node: Node) => Node} */
  removeChild(node) {
    putBack(node);
    return removeChild.call(this, node);
  },
});
