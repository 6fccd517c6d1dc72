// Starts the game and the offline cache, and speaks for the game when it cannot run. The build puts
// this script into the page, so that neither the name form nor the wasm waits for another request.

const PREFIX = "bullpen.";
const ARCHIVE_PATIENCE_MILLIS = 10_000;
const root = document.documentElement;

/** @type {{ code: string, tag: string, matches: string[] }[]} English first. The build hook fills this in. */
const LANGUAGES = [];
/** Before compression, as the download is counted. The build hook fills this in. */
const WASM_BYTES = 0;
const BUILD = new URL(root.dataset.build ?? "", location.href).href;

/** @param {string} id */
const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @param {"unsupported" | "failed" | "crashed"} state */
function explain(state) {
  element("splash").dataset.state = state;
  element("splash").hidden = false;
  element("app").replaceChildren();
}

/**
 * @param {string} name
 * @returns {string}
 */
function setting(name) {
  try {
    return String(JSON.parse(localStorage[`${PREFIX}setting.${name}`]).value);
  } catch {
    return "";
  }
}

/** The language that the game will choose: the setting, or else by the rule of src/text/language.rs. */
function chooseLanguage() {
  const beginnings = navigator.languages.flatMap((tag) =>
    tag.toLowerCase().split("-").map((_, index, parts) => parts.slice(0, parts.length - index).join("-")),
  );
  const served = beginnings.map((beginning) => LANGUAGES.find(({ matches }) => matches.some((tag) => tag.toLowerCase() === beginning)));
  return LANGUAGES.find(({ code }) => code === setting("language")) ?? served.find(Boolean) ?? LANGUAGES[0];
}

/** Puts the splash in that language, and fetches its file beside the game rather than after it. */
function prepareLanguage() {
  const { code, tag } = chooseLanguage();
  root.lang = tag;
  for (const phrase of element("splash").querySelectorAll("span")) {
    if (phrase.lang) phrase.hidden = phrase.lang !== tag;
  }
  const address = `${BUILD}languages/${code}.json`;
  const fetching = fetch(address);
  // The game reports a failure when it takes the file.
  fetching.catch(() => {});
  Object.assign(window, { bullpenFetches: new Map([[address, fetching]]) });
}

/** Whether the game will go on with a player, by the rule of `Visits::resume`. */
function hasPlayer() {
  try {
    return /^\w/.test(sessionStorage[`${PREFIX}sitting`] ?? setting("sitting"));
  } catch {
    return false;
  }
}

/** Shows the name form. src/browser/first_screen.rs reads what it notes on the field. */
function askForName() {
  const [form, field] = [element("early-form"), element("early-name")];
  /** @param {string | null} submission The value of the button that was pressed. */
  const note = (submission) => {
    if (submission) field.dataset.submitted = submission;
    else delete field.dataset.submitted;
    [element("loading").hidden, element("starting").hidden] = [Boolean(submission), !submission];
  };
  form.onsubmit = (event) => {
    event.preventDefault();
    note(event.submitter?.getAttribute("value") ?? "named");
  };
  field.oninput = () => note(null);
  field.addEventListener("compositionstart", () => field.toggleAttribute("data-composing", true));
  field.addEventListener("compositionend", () => field.toggleAttribute("data-composing", false));
  const isInvited = /[?&]link=/i.test(location.hash);
  [element("welcome").hidden, element("invitation").hidden] = [isInvited, !isInvited];
  element("splash").classList.toggle("invited", isInvited);
  form.hidden = false;
  field.focus();
}

/** @param {Response} response */
async function showProgress({ body }) {
  const bar = /** @type {HTMLProgressElement} */ (element("progress"));
  const reader = /** @type {ReadableStream<Uint8Array>} */ (body).getReader();
  for (let part = await reader.read(); !part.done; part = await reader.read()) bar.value += part.value.length / WASM_BYTES;
}

/** The styles of all but the first screen. */
const loadStyles = () =>
  new Promise((onload, onerror) => {
    document.head.append(Object.assign(document.createElement("link"), { rel: "stylesheet", href: `${BUILD}styles.css`, onload, onerror }));
  });

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
const resultOf = (request) =>
  new Promise((resolve, reject) => Object.assign(request, { onsuccess: () => resolve(request.result), onerror: reject }));

/** @returns {Promise<{ name: string, json: string, listed?: string[] }[]>} */
async function readArchive() {
  const opening = indexedDB.open(`${PREFIX}archive`);
  // Where there is none, an empty one must not be left in its place.
  opening.onupgradeneeded = () => opening.transaction?.abort();
  const database = await resultOf(opening);
  const rows = database.transaction("entries").objectStore("entries").getAll();
  database.close();
  return resultOf(rows);
}

/** Writes the export file of docs/formats.md without the game's help. */
async function rescueRecords() {
  // The store first: what moves from it to the archive meanwhile is then in one or both.
  const ofStore = Object.entries(localStorage)
    .filter(([key]) => key.startsWith(PREFIX))
    .map(([key, json]) => ({ name: key.slice(PREFIX.length), json }));
  const tooLate = new Promise((giveUp) => setTimeout(giveUp, ARCHIVE_PATIENCE_MILLIS, null));
  const rows = await Promise.race([readArchive().catch(() => null), /** @type {Promise<null>} */ (tooLate)]);
  const partial = !rows && (Boolean(setting("archived")) || Object.keys(localStorage).some((key) => key.startsWith("bullpen-statistics")));
  element("partial").hidden = !partial;
  const deleted = ofStore.filter(({ name }) => name.startsWith("deleted.")).map(({ name }) => `${name.slice("deleted.".length)}/`);
  const ofArchive = (rows ?? []).filter(({ listed }) => !listed?.some((key) => deleted.some((owner) => key.startsWith(owner))));
  /** @type {Record<string, unknown>} */
  const entries = {};
  for (const { name, json } of [...ofArchive, ...ofStore.filter(({ name }) => !name.startsWith("deleted."))]) {
    try {
      entries[name.replace(/^incoming\./, "")] = JSON.parse(json);
    } catch {
      entries[`aside.${name}`] = json;
    }
  }
  const json = JSON.stringify({ format: "bullpen", v: 3, unchecked: true, partial, entries });
  const text = json.replace(/[\u0080-\uffff]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  link.download = "bullpen-records.json";
  link.click();
}

async function keepOffline() {
  const workers = navigator.serviceWorker;
  const build = /** @type {string} */ (BUILD.split("/").at(-2));
  let touched = false;
  for (const type of ["keydown", "pointerdown", "input", "gamepadconnected"]) {
    addEventListener(type, () => (touched = true), { once: true, capture: true });
  }
  // A service worker announces its build when it takes over.
  workers.addEventListener("message", ({ data }) => {
    if (data === build) return;
    // A gamepad's presses raise no events, but a browser shows no gamepad before the first.
    if (touched || navigator.getGamepads().some(Boolean)) dispatchEvent(new Event("bullpen-update"));
    else location.reload();
  });
  const partsLoaded = new Promise((loaded) => addEventListener("bullpen-loaded", loaded));
  // Under the name that sw.js will use. Without this, a browser with no HTTP cache downloads it again.
  const wasm = await started;
  const cache = `bullpen ${new URL("./", location.href)} ${build}`;
  if (wasm) await caches.open(cache).then((cache) => cache.put(wasm.url, wasm)).catch(() => {});
  workers.controller?.postMessage(build);
  // On a first visit, the offline cache would take the connection from the part that a board waits for.
  if (wasm) await partsLoaded;
  let registration = await workers.register("sw.js");
  // A browser puts off its own look for a new build while it is busy.
  if (registration.active) registration.update().catch(() => {});
  // An installed game can stay open for weeks without the navigation that looks for a new build.
  document.addEventListener("visibilitychange", () => registration.update().catch(() => {}));
  // A worker that could not store the build, as on a bad connection, is dropped.
  for (let millis = 2000; !registration.active; millis *= 2) {
    await new Promise((later) => setTimeout(later, millis));
    registration = await workers.register("sw.js").catch(() => registration);
  }
}

/** @returns {Promise<Response | null | void>} The wasm, if it was downloaded. */
async function start() {
  if (typeof WebAssembly !== "object") return explain("unsupported");
  const [wasm, game] = await Promise.all([fetch(`${BUILD}bullpen_bg.wasm`), import(`${BUILD}bullpen.js`), loadStyles()]);
  // From the offline cache there is no wait to show, and copies would only slow the start.
  const copy = navigator.serviceWorker?.controller ? null : wasm.clone();
  if (copy) showProgress(copy.clone()).catch(() => {});
  const starting = game.default({ module_or_path: wasm });
  // The first use of Intl is slow, and until the wasm arrives there is nothing else to do.
  new Intl.NumberFormat(root.lang).format(0);
  await starting;
  return copy;
}

root.dataset.theme = setting("theme");
prepareLanguage();
root.dataset.build = BUILD;
document.title = "Bullpen";
element("splash").dataset.state = "loading";
if (!hasPlayer()) askForName();
element("reload").onclick = () => location.reload();
element("rescue").onclick = rescueRecords;
addEventListener("bullpen-panic", () => explain("crashed"));
addEventListener("bullpen-failed", () => explain("failed"));
// Traps and `unwrap_throw` bypass the panic hook, and leave the game just as broken.
addEventListener("error", ({ error }) => {
  if (error?.stack?.includes("wasm-function")) explain("crashed");
});

const started = start().catch(() => {
  if (element("splash").dataset.state === "loading") explain("failed");
});
// Plain HTTP and blocked storage have no service worker; the game then needs its server.
keepOffline().catch(() => {});
