// What can be wrong with a screen's layout. Each check runs in the page, and returns its complaints.

export const CONTROLS = ":is(a[href], button, input, select, textarea, [tabindex='0']):not([inert] *, :disabled)";

/** Controls that are too small for a finger, or cannot be scrolled into view and hit, and a page that scrolls sideways. */
export const badControls = (page) =>
  page.evaluate((selector) => {
    const name = (part) => `${part.tagName}.${part.className} "${part.ariaLabel ?? part.textContent.slice(0, 30)}"`;
    const controls = [...(document.querySelector("dialog[open]") ?? document).querySelectorAll(selector)].filter((control) => control.checkVisibility());
    const complaints = [...document.querySelectorAll("html, main, dialog > .stack, .below")].filter((box) => box.scrollWidth > box.clientWidth + 1).map((box) => `${name(box)} scrolls sideways`);
    for (const control of controls) {
      // A card's title stands for the whole card, and for its main button.
      if (control.matches(".game h2 a")) continue;
      const target = control.closest("label") ?? control;
      target.scrollIntoView({ block: "nearest" });
      const { x, y, width, height } = target.getBoundingClientRect();
      if (!target.contains(document.elementFromPoint(x + width / 2, y + height / 2))) complaints.push(`${name(control)} is out of reach`);
      if (Math.min(width, height) < 43.9 && !control.matches("#eggs *, div")) complaints.push(`${name(control)} is ${width.toFixed()}×${height.toFixed()}`);
    }
    return complaints;
  }, CONTROLS);

/** Words that are broken, cut off, outside their control, or on top of others. */
export const badText = (page) =>
  page.evaluate(() => {
    const [complaints, lines] = [[], []];
    const walker = document.createTreeWalker(document.querySelector("dialog[open]") ?? document.body, NodeFilter.SHOW_TEXT);
    const isScroller = (box) => /auto|scroll/.test(getComputedStyle(box).overflowY);
    while (walker.nextNode()) {
      const [text, range] = [walker.currentNode, new Range()];
      const owner = text.parentElement;
      if (!text.data.trim() || !owner.checkVisibility({ checkOpacity: true }) || owner.closest(".unseen, script, option, textarea")) continue;
      // On a phone the ranking's headings are for screen readers alone.
      if (getComputedStyle(owner.closest("thead") ?? owner).clipPath !== "none") continue;
      const say = (what) => complaints.push(`"${text.data.trim().slice(0, 30)}" ${what}`);
      for (const { 0: word, index } of text.data.matchAll(/[a-z]{2,}|\d[\d,.]*\d/gi)) {
        range.setStart(text, index);
        range.setEnd(text, index + word.length);
        if (new Set([...range.getClientRects()].filter(({ width }) => width > 0).map(({ top }) => Math.round(top))).size > 1) say(`breaks within "${word}"`);
      }
      range.selectNodeContents(text);
      // A long name is shortened on purpose.
      if (owner.closest(".shortened")) continue;
      for (const { left, right, top, bottom, height } of range.getClientRects()) {
        // A line's box is taller than its letters.
        const line = { left, right, top: top + height / 4, bottom: bottom - height / 4, text, layer: owner.closest(".pinned, .editor .alert") };
        let isScrolled = false;
        // A dialog lies above the page, whatever it is written inside.
        for (let box = owner; box; box = box.matches("dialog") ? null : box.parentElement) {
          if (getComputedStyle(box).display === "contents") continue;
          const bounds = box.getBoundingClientRect();
          if (isScroller(box)) [line.top, line.bottom, isScrolled] = [Math.max(line.top, bounds.top), Math.min(line.bottom, bounds.bottom), true];
          if (!box.matches("html, button, .button, .chip, th, td") && getComputedStyle(box).overflowX === "visible") continue;
          const sticksOut = left < bounds.left - 1 || right > bounds.right + 1 || (!isScrolled && !box.matches("html") && (line.top < bounds.top || line.bottom > bounds.bottom));
          if (sticksOut && !box.matches(".eggs .board")) say(`sticks out of ${box.tagName}.${box.className}`);
        }
        const overlaps = (other) => Math.min(line.right, other.right) - Math.max(line.left, other.left) > 1 && Math.min(line.bottom, other.bottom) > Math.max(line.top, other.top);
        const under = lines.find((other) => other.text !== text && other.layer === line.layer && overlaps(other));
        if (under) say(`lies on "${under.text.data.slice(0, 30)}"`);
        lines.push(line);
      }
    }
    return complaints;
  });

/** A game that has to be scrolled to reach its controls, or whose board is too small to play on. */
export const badBoard = (page) =>
  page.evaluate(() => {
    const [main, canvas] = [document.querySelector("#app main"), document.querySelector("canvas")];
    if (!document.querySelector(".play")) return [];
    const isOverfull = (box) => box.scrollHeight > box.clientHeight + 2 || box.scrollWidth > box.clientWidth + 2;
    // A result scrolls where it must.
    const fixed = document.querySelectorAll(".play:not(.over) .below, .toolbar");
    const complaints = [main, ...fixed].filter(isOverfull).map((box) => `${box.tagName}.${box.className} is overfull`);
    return canvas && Math.min(canvas.clientWidth, canvas.clientHeight) < 150 ? [...complaints, `the canvas is ${canvas.clientWidth}×${canvas.clientHeight}`] : complaints;
  });

/** A board that has not scrolled to the row being typed. */
export const hiddenRow = (page) =>
  page.evaluate(async () => {
    // An effect scrolls the row into view, and Yew may run it a task after the render.
    await new Promise((later) => setTimeout(later));
    const [entry, board] = [".play .entry", ".board"].map((selector) => document.querySelector(selector)?.getBoundingClientRect());
    return entry && entry.bottom > board.bottom + 1 ? ["the row being typed is hidden"] : [];
  });

/** Text that is too small to read, or nearly in the colour of its ground. Unlike axe, it also reads what is hidden from screen readers. */
export const faintText = (page) =>
  page.evaluate(() => {
    const channels = (colour) => colour.match(/[\d.]+/g).map(Number);
    const light = (colour) => [0.2126, 0.7152, 0.0722].reduce((sum, weight, index) => sum + weight * (channels(colour)[index] / 255) ** 2.2, 0.05);
    const groundOf = (box) => {
      const { backgroundColor } = getComputedStyle(box);
      return channels(backgroundColor)[3] === 0 ? groundOf(box.parentElement) : backgroundColor;
    };
    const complaints = [];
    const walker = document.createTreeWalker(document.querySelector("dialog[open]") ?? document.body, NodeFilter.SHOW_TEXT);
    while (walker.nextNode()) {
      const [words, owner] = [walker.currentNode.data.trim().slice(0, 30), walker.currentNode.parentElement];
      if (!words || !owner.checkVisibility({ checkOpacity: true }) || owner.closest(".unseen, script")) continue;
      const { color, fontSize, textShadow } = getComputedStyle(owner);
      if (parseFloat(fontSize) < 11.99) complaints.push(`"${words}" is ${fontSize}`);
      // Their ground is the canvas.
      if (textShadow !== "none" || owner.closest(".stage .count")) continue;
      const ratio = light(color) / light(groundOf(owner));
      if (Math.max(ratio, 1 / ratio) < 3) complaints.push(`"${words}" is ${color} on ${groundOf(owner)}`);
    }
    return complaints;
  });
