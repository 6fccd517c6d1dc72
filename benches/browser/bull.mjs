// The bot of Falling Blocks, asked through its worker. It plays alone, as `cargo bench --bench blocks` has it do.

import { seeded } from "../../tests/browser/samples.mjs";
import { report } from "./timing.mjs";

const [GAMES, PIECES] = [20, 500];
/** Each shape's box, and its cells in it. */
const SHAPES = {
  I: [4, [[0, 2], [1, 2], [2, 2], [3, 2]]],
  O: [2, [[0, 0], [1, 0], [0, 1], [1, 1]]],
  T: [3, [[0, 1], [1, 1], [2, 1], [1, 2]]],
  S: [3, [[0, 1], [1, 1], [1, 2], [2, 2]]],
  Z: [3, [[1, 1], [2, 1], [0, 2], [1, 2]]],
  J: [3, [[0, 1], [1, 1], [2, 1], [0, 2]]],
  L: [3, [[0, 1], [1, 1], [2, 1], [2, 2]]],
};
/** A well has three full rows under its floor, and three full columns beyond each wall. */
const [FULL, EMPTY] = [0xffff, 0xe007];
const BY_LINES = { None: [0, 0, 1, 2, 4], Mini: [0, 0, 1, 2], Full: [0, 2, 4, 6] };
const BY_COMBO = [0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5];

function appearing(shape) {
  const [side, [[, flatSide]]] = SHAPES[shape];
  return { shape, facing: 0, x: Math.floor((10 - side) / 2), y: 19 - flatSide };
}

/** Returns the rows that it sends. */
function lock(sight, { piece, spin }) {
  const [side, cells] = SHAPES[piece.shape];
  for (let [x, y] of cells) {
    for (let turn = 0; turn < piece.facing; turn++) [x, y] = [y, side - 1 - x];
    sight.well[piece.y + y + 3] |= 1 << (piece.x + x + 3);
  }
  const kept = sight.well.filter((row, y) => y < 3 || row !== FULL);
  const lines = sight.well.length - kept.length;
  sight.well = [...kept, ...Array(lines).fill(EMPTY)];
  const { clears_in_a_row: combo, last_clear_was_hard: wasHard } = sight.streak;
  const isHard = lines === 4 || spin !== "None";
  sight.streak = { clears_in_a_row: lines ? combo + 1 : 0, last_clear_was_hard: lines ? isHard : wasHard };
  if (lines === 0) return 0;
  return sight.well[3] === EMPTY ? 10 : BY_LINES[spin][lines] + Number(isHard && wasHard) + BY_COMBO[Math.min(combo, 11)];
}

const ask = (page, sight) =>
  page.evaluate(
    (request) =>
      new Promise((done) => {
        const started = performance.now();
        window.coach ??= new Worker(`${document.documentElement.dataset.build}coach-worker.js`);
        window.coach.onmessage = ({ data }) => typeof data === "string" && done([JSON.parse(data), performance.now() - started]);
        window.coach.postMessage(request);
      }),
    JSON.stringify({ name: "blocks-bull", question: [sight, "Champion"] }),
  );

export async function bull(page) {
  const [random, times] = [seeded(1), []];
  const bag = () => Object.keys(SHAPES).map((shape) => [random(), shape]).sort(([a], [b]) => a - b).map(([, shape]) => shape);
  let [sent, lost] = [0, 0];
  for (let game = 0; game < GAMES; game++) {
    const queue = Array.from({ length: PIECES / 5 }, bag).flat();
    const streak = { clears_in_a_row: 0, last_clear_was_hard: false };
    const sight = { well: [...Array(3).fill(FULL), ...Array(37).fill(EMPTY)], held: null, can_hold: true, streak };
    for (let placed = 0; placed < PIECES; placed++) {
      const shape = queue.shift();
      const [plan, time] = await ask(page, { ...sight, piece: appearing(shape), previews: queue.slice(0, 5) });
      times.push(time);
      if (!plan) {
        lost++;
        break;
      }
      if (plan.holds && !sight.held) queue.shift();
      if (plan.holds) sight.held = shape;
      sent += lock(sight, plan);
    }
  }
  console.log(`  the champion sends ${(sent / times.length).toFixed(3)} rows a piece, and loses ${lost} of ${GAMES} games`);
  report("his answer", times);
}
