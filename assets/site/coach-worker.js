// Runs the coach. Each question gets true, then replies as JSON text, then null. An empty reply means failure.
// A question inside an array is only thought about, and gets no reply.

/* global wasm_bindgen */
/** @typedef {(question: string, reply: (json: string) => void) => boolean} Answer */

async function loadCoach() {
  importScripts("coach.js");
  // @ts-expect-error The build generates coach.js, which declares this.
  const coach = /** @type {((options: object) => Promise<void>) & { answer: Answer }} */ (wasm_bindgen);
  await coach({ module_or_path: "coach_bg.wasm" });
  return coach;
}

const loading = loadCoach();
// Said at once, so that the page can replace this worker before it has a question.
loading.catch(() => postMessage(""));

onmessage = async ({ data }) => {
  if (Array.isArray(data)) {
    // A failure shows again at the next question.
    await loading.then((coach) => coach.answer(data[0], () => {})).catch(() => {});
    return;
  }
  try {
    const coach = await loading;
    postMessage(true);
    const isAnswered = coach.answer(data, (json) => postMessage(json));
    postMessage(isAnswered ? null : "");
  } catch {
    postMessage("");
  }
};
