// The Guess Numbers coach, asked through its worker about positions that random play reaches.

import { seeded } from "../../tests/browser/samples.mjs";
import { report } from "./timing.mjs";

const CODES = Array.from({ length: 10_000 }, (_, code) => String(code).padStart(4, "0")).filter((code) => new Set(code).size === 4);

function answer(secret, guess) {
  const a = [...guess].filter((digit, place) => secret[place] === digit).length;
  return `${a}A${[...guess].filter((digit) => secret.includes(digit)).length - a}B`;
}

/** Clues of at least `turns` guesses that leave from `least` to `most` numbers. */
function positions(count, turns, least, most, random) {
  const [found, any] = [[], () => CODES[Math.floor(random() * CODES.length)]];
  while (found.length < count) {
    const secret = any();
    const guesses = [...new Set(Array.from({ length: turns }, any))];
    const feedback = guesses.map((guess) => answer(secret, guess));
    const left = CODES.filter((code) => guesses.every((guess, turn) => answer(code, guess) === feedback[turn])).length;
    if (left >= least && left <= most) found.push(guesses.map((guess, turn) => `${guess}:${feedback[turn]}`).join(" "));
  }
  return found;
}

/** Reads `1426:1A0B`. */
function readClue(word) {
  const [guess, a, b] = word.match(/\d+/g);
  return { guess, feedback: { a: Number(a), b: Number(b) } };
}

const ask = (page, variant, clues) =>
  page.evaluate(
    (request) =>
      new Promise((done) => {
        const [started, times] = [performance.now(), { stall: 0 }];
        let last = started;
        const watch = setInterval(() => ([times.stall, last] = [Math.max(times.stall, performance.now() - last), performance.now()]), 4);
        window.coach ??= new Worker(`${document.documentElement.dataset.build}coach-worker.js`);
        window.coach.onmessage = ({ data }) => {
          if (data === null) return clearInterval(watch), done(times);
          const { advice } = JSON.parse(data);
          if (advice) times.first ??= performance.now() - started;
          if (advice?.proven) times.proven = performance.now() - started;
        };
        window.coach.postMessage(request);
      }),
    JSON.stringify({ name: "numbers-hint", question: { variant, clues: clues.split(" ").filter(Boolean).map(readClue) } }),
  );

/** A game of `careless` random guesses, and then of guesses that fit the answers. */
function game(careless, random) {
  const any = (codes) => codes[Math.floor(random() * codes.length)];
  const [secret, words] = [any(CODES), []];
  for (let left = CODES; words.length < 8 && !words.at(-1)?.endsWith("4A0B"); ) {
    const guess = any(words.length < careless ? CODES : left);
    left = left.filter((code) => answer(code, guess) === answer(secret, guess));
    words.push(`${guess}:${answer(secret, guess)}`);
  }
  return words.map(readClue);
}

/** In a worker of its own, which has thought nothing ahead. */
const review = (page, clues) =>
  page.evaluate(async (clues) => {
    const worker = new Worker(`${document.documentElement.dataset.build}coach-worker.js`);
    const ask = (clues) =>
      new Promise((done) => {
        let last;
        worker.onmessage = ({ data }) => (data === null ? done(JSON.parse(last)) : (last = data));
        worker.postMessage(JSON.stringify({ name: "numbers-review", question: { variant: "4x10-8", clues, is_brief: false } }));
      });
    await ask([]);
    const started = performance.now();
    const { verdicts } = await ask(clues);
    worker.terminate();
    return verdicts.every(({ proven }) => proven) ? performance.now() - started : Infinity;
  }, clues);

const openPuzzle = (page, number) =>
  page.evaluate(async (number) => {
    const started = performance.now();
    location.hash = `#/numbers?puzzle=${number}`;
    while (!document.querySelector(".mode")?.textContent.endsWith(` ${number}`)) await new Promise(requestAnimationFrame);
    await new Promise(setTimeout);
    return performance.now() - started;
  }, number);

export async function coach(page) {
  const random = seeded(1);
  const groups = {
    "up to 150 left": [...positions(100, 2, 30, 150, random), ...positions(100, 3, 30, 150, random)],
    "151 to 300 left": [...positions(20, 2, 151, 300, random), ...positions(20, 3, 151, 300, random)],
    "over 300 left": [...positions(10, 1, 301, 5040, random), ...positions(10, 2, 301, 5040, random), ...positions(5, 3, 301, 5040, random)],
  };
  const all = [await ask(page, "4x10-8", "")];
  for (const [label, group] of Object.entries(groups)) {
    const runs = [];
    for (const clues of group) runs.push(await ask(page, "4x10-8", clues));
    report(`proven, ${label}`, runs.map(({ proven }) => proven ?? Infinity));
    all.push(...runs);
  }
  report("first answer, classic", all.map(({ first }) => first));
  const custom = [];
  for (const [variant, clues] of [["6x10r-20", ""], ["6x10r-20", "001122:1A1B"], ["6x10-12", "012345:1A3B"], ["5x10-10", "01234:1A1B"], ["4x10r-10", "0012:0A1B"], ["4x9-8", ""]]) {
    custom.push(await ask(page, variant, clues));
  }
  report("first answer, the largest variants", custom.map(({ first }) => first));
  report("longest gap on the page during a search", [...all, ...custom].map(({ stall }) => stall));
  // Starting the module again only hands back its exports. Its memory never shrinks.
  const sizes = await Promise.all(page.workers().map((worker) => worker.evaluate("wasm_bindgen().then(({ memory }) => memory.buffer.byteLength)")));
  console.log(`  the worker's memory at its highest: ${(Math.max(...sizes) / 1e6).toFixed(0)} MB`);
  for (const careless of [1, 3, 8]) {
    const times = [];
    for (let count = 0; count < 30; count++) times.push(await review(page, game(careless, random)));
    report(`a whole review, after ${careless} random guesses`, times);
  }
  const times = [];
  for (let number = 1; number <= 1000; number += 9) times.push(await openPuzzle(page, number));
  report("opening a puzzle", times);
}
