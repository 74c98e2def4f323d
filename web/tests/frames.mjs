// A benchmark: how long the browser build takes over each job, and its longest frames meanwhile.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { desktop, press, sees, serve, takeFrames, timeFrames } from "./site.mjs";

const { browser, address, link, close } = await serve();
const orchard = readFileSync(join(import.meta.dirname, "../../tests/orchard.txt"), "utf8");

/** An open board with the prey beside one corner, an exit in the other, and a predator shut in. */
function field(/** @type {number} */ side) {
  const rows = Array.from({ length: side }, () => ".".repeat(side));
  [rows[0], rows[1]] = ["L#@".padEnd(side, "."), "##".padEnd(side, ".")];
  rows[side - 1] = ">".padStart(side, ".");
  return rows.join("\n");
}

/** @type {{job: string, level?: string, before: string, ready: string | RegExp, keys: string, done: string | RegExp}[]} */
const jobs = [
  { job: "Open the puzzles", before: "Tab", ready: "Score", keys: "Tab", done: "First steps" },
  {
    job: "Generate a fiendish puzzle",
    before: "Tab Tab 2" + " ArrowRight".repeat(4),
    ready: "Fiendish",
    keys: "Enter",
    done: /fiendish \d/,
  },
  {
    job: "A hint among 20 berries",
    level: orchard,
    before: "F3",
    ready: "Turns",
    keys: "i",
    done: "Next goal",
  },
  {
    job: "Make it harder",
    level: desktop("", "generate", "--seed", "1", "--difficulty", "hard"),
    before: "e",
    ready: /par \d/,
    keys: "g",
    done: "Take it",
  },
  {
    job: "A hint on 200x200",
    level: field(200),
    before: "F3",
    ready: "Solution",
    keys: "i",
    done: "Next goal",
  },
  {
    job: "A hint on 2048x2048",
    level: field(2048),
    before: "F3",
    ready: "Solution",
    keys: "i",
    done: "Next goal",
  },
  ...[200, 2048].map((side) => ({
    job: `An edit and its verdict on ${side}x${side}`,
    level: field(side),
    before: "e",
    ready: /par \d/,
    keys: "ArrowRight 5 Space",
    done: "par 1 ",
  })),
  {
    job: "Save a PNG",
    level: field(12),
    before: "F3",
    ready: "Solution",
    keys: "F8",
    done: "downloads",
  },
];

console.log("| job | time | median frame | longest frame |\n|---|---|---|---|");
for (const { job, level, before, ready, keys, done } of jobs) {
  const page = await browser.newPage({ viewport: { width: 800, height: 600 } });
  await timeFrames(page);
  await page.addInitScript(() => (Math.random = () => 0.5));
  await page.goto(level ? link(level) : address);
  await sees(page, "Yellowline");
  await press(page, before);
  await sees(page, ready);
  await page.waitForTimeout(2000);
  await takeFrames(page);
  const start = performance.now();
  await press(page, keys);
  await sees(page, done);
  const seconds = ((performance.now() - start) / 1000).toFixed(1);
  const frames = (await takeFrames(page)).sort((one, other) => one - other).map(Math.round);
  console.log(`| ${job} | ${seconds} s | ${frames[frames.length >> 1]} ms | ${frames.at(-1)} ms |`);
  await page.close();
}
await close();
