// Runs the archive. A request comes with a port, which gets numbers for its progress (NaN is only a sign
// of life), and then a list of the reply and any files. A message from the worker itself says that it is broken.

/* global wasm_bindgen */
/** @typedef {(report: number | string | null) => void} OnReport */
/** @typedef {(request: string, file: string, useDatabase: boolean, onReport: OnReport) => Promise<string>} Answer */

async function loadArchive() {
  importScripts("archive.js");
  // @ts-expect-error The build generates archive.js, which declares this.
  const archive = /** @type {((options: object) => Promise<void>) & { answer: Answer }} */ (wasm_bindgen);
  await archive({ module_or_path: "archive_bg.wasm" });
  return archive;
}

/**
 * @param {string} request
 * @param {boolean} useDatabase
 * @param {Blob | undefined} file
 * @param {MessagePort} port
 */
async function answer(request, useDatabase, file, port) {
  let text;
  try {
    text = file ? new FileReaderSync().readAsText(file) : "";
  } catch {
    return port.postMessage([JSON.stringify({ Err: "FileUnreadable" })]);
  }
  /** @type {Blob[][]} The pieces of each file, and of the one that has yet to end. */
  const files = [[]];
  const reply = await (await loading).answer(request, text, useDatabase, (report) => {
    if (typeof report === "number") port.postMessage(report);
    else if (report === null) files.push([]);
    else files[files.length - 1].push(new Blob([report]));
  });
  port.postMessage([reply, ...files.slice(0, -1).map((pieces) => new Blob(pieces, { type: "application/json" }))]);
}

/** @param {Event} event */
function reportFailure(event) {
  event.preventDefault();
  postMessage("");
}

addEventListener("error", reportFailure);
addEventListener("unhandledrejection", reportFailure);
const loading = loadArchive();
onmessage = ({ data: [request, useDatabase, file], ports: [port] }) => answer(request, useDatabase, file, port);
