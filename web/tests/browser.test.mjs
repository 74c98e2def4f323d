// The browser build, played in headless Chromium by keys and by touch.

import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { gzipSync } from "node:zlib";
import { desktop, folder, press, sees, serve, takeFrames, timeFrames } from "./site.mjs";

/** @typedef {import("playwright-core").Page} Page */

const { browser, address, link, close } = await serve();
after(close);

const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
const GIFT = "name: Gift\nL#@..>\n";
const clipboard = (/** @type {Page} */ page) => page.evaluate(() => navigator.clipboard.readText());

/**
 * A test with a page of its own, which fails on any error in that page.
 * @param {string} name
 * @param {(page: Page) => Promise<void>} play
 * @param {import("playwright-core").BrowserContextOptions} device
 */
function playing(name, play, device = { viewport: { width: 800, height: 600 } }) {
  test(name, async () => {
    const context = await browser.newContext({
      ...device,
      permissions: ["clipboard-read", "clipboard-write"],
    });
    const [page, errors] = [await context.newPage(), /** @type {string[]} */ ([])];
    page.on("pageerror", (error) => errors.push(error.message));
    page.on("console", (it) => it.type() === "error" && errors.push(it.text()));
    await play(page).finally(() => context.close());
    assert.deepEqual(errors, []);
  });
}

/**
 * Waits for the clipboard to get what `keys` copy.
 * @type {(page: Page, keys: string) => Promise<string>}
 */
async function copied(page, keys) {
  await page.evaluate(() => navigator.clipboard.writeText(""));
  await press(page, keys);
  for (let tries = 0; tries < 600 && !(await clipboard(page)); tries++)
    await page.waitForTimeout(50);
  return clipboard(page);
}

/** @type {(page: Page, from: [number, number], by: [number, number]) => Promise<void>} */
async function swipe(page, [x, y], [dx, dy]) {
  const tools = await page.context().newCDPSession(page);
  await tools.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x, y }] });
  await Promise.all([
    tools.send("Input.dispatchTouchEvent", {
      type: "touchMove",
      touchPoints: [{ x: x + dx, y: y + dy }],
    }),
    tools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] }),
  ]);
}

/** @type {(page: Page) => Promise<void>} */
async function rests(page) {
  for (let tries = 0; tries < 60; tries++) {
    await page.waitForTimeout(1000);
    if ((await takeFrames(page)).length === 0) return;
  }
  assert.fail("it never stops drawing");
}

test("the site is under 1.2 MB gzipped", () => {
  const sizes = readdirSync(folder).map(
    (name) => gzipSync(readFileSync(join(folder, name))).length,
  );
  assert.ok(sizes.reduce((sum, size) => sum + size) < 1_200_000, `${sizes}`);
});

playing(
  "the chase opens first, rests while it waits, sounds, and ends in a catch",
  async (page) => {
    await timeFrames(page);
    await page.addInitScript(() => {
      const copy = AudioBuffer.prototype.copyToChannel;
      AudioBuffer.prototype.copyToChannel = function (samples, channel) {
        if (samples.some((it) => Math.abs(it) > 0.01)) document.title = "heard";
        copy.call(this, samples, channel);
      };
    });
    await page.goto(address);
    await sees(page, "Chase");
    await rests(page);
    await press(page, "ArrowRight ArrowUp");
    await sees(page, "Caught");
    assert.equal(await page.title(), "heard");
  },
);

playing("every mode opens", async (page) => {
  await page.goto(address);
  await sees(page, "Chase");
  for (const words of ["Score", "First steps", "Next scene", "Verdict"]) {
    await press(page, "Tab");
    await sees(page, words);
  }
});

playing("puzzles won in two tabs are both still solved after a reload", async (page) => {
  const other = await page.context().newPage();
  for (const tab of [page, other]) {
    await tab.goto(address);
    await sees(tab, "Chase");
    await press(tab, "Tab Tab");
    await sees(tab, "0 of");
  }
  await press(other, "Enter n ArrowLeft");
  const second = readFileSync(
    join(import.meta.dirname, "../../assets/puzzles/line.txt"),
    "utf8",
  ).split("\n\n")[1];
  /** @type {Record<string, string>} */
  const keys = { U: "ArrowUp", D: "ArrowDown", L: "ArrowLeft", R: "ArrowRight", ".": "Space" };
  const { moves } = JSON.parse(desktop(second, "solve", "-", "--json"));
  await press(other, `r ${[...moves].map((move) => keys[move]).join(" ")}`);
  await sees(other, "Solved in par");
  await page.bringToFront();
  await press(page, "Enter" + " ArrowRight".repeat(6));
  await sees(page, "Solved in par");
  await page.reload();
  await sees(page, "Chase");
  await press(page, "Tab Tab");
  await sees(page, /2 of \d+ Solved/);
});

playing("links open, and the page makes the same ones as the desktop", async (page) => {
  await page.goto(link(GIFT));
  await sees(page, "Gift");
  assert.equal(await copied(page, "F7"), link(GIFT));
  assert.equal(await copied(page, "Control+c"), GIFT);
  await press(page, "ArrowRight ArrowRight ArrowRight");
  await sees(page, "Solved");
  await page.goto(link(GIFT, "RRR"));
  await sees(page, "Won.");
  await page.goto(link(`${GIFT}name: Other\n@>\n`));
  await sees(page, "Other");
  await page.goto(`${address}#arcade=77`);
  await sees(page, "Score");
  assert.equal(await copied(page, "F7"), `${address}#arcade=77`);
  await page.goto(link(GIFT).slice(0, -3));
  await sees(page, "cut off");
});

playing("a level and its picture come as downloads", async (page) => {
  await page.goto(link(GIFT));
  await sees(page, "Gift");
  const download = async (/** @type {string} */ keys) => {
    const [file] = await Promise.all([page.waitForEvent("download"), press(page, keys)]);
    return [
      file.suggestedFilename(),
      readFileSync(await file.path(), "latin1").slice(0, GIFT.length),
    ];
  };
  assert.deepEqual(await download("Shift+F7"), ["yellowline-gift.txt", GIFT]);
  assert.match((await download("F8")).join(), /^yellowline-gift.png,.PNG/);
});

playing("a pasted level opens", async (page) => {
  await page.goto(address);
  await sees(page, "Chase");
  await page.evaluate((text) => navigator.clipboard.writeText(text), GIFT);
  await press(page, "Tab Tab");
  await sees(page, "First steps");
  await press(page, "Control+v");
  await sees(page, "Gift");
});

playing("a seed gives the desktop's puzzle", async (page) => {
  await page.addInitScript(() => (Math.random = () => 0.000_007_5));
  await page.goto(address);
  await sees(page, "Chase");
  await press(page, "Tab Tab 2 ArrowRight ArrowRight Enter");
  await sees(page, "medium 7");
  assert.equal(await copied(page, "Control+c"), desktop("", "generate", "--seed", "7"));
});

for (const [name, cause] of [
  ["QuotaExceededError", "no storage space"],
  ["SecurityError", "permission denied"],
]) {
  playing(`it says when storage meets a ${name}`, async (page) => {
    await page.addInitScript((name) => {
      const refuse = () => {
        throw new DOMException("", name);
      };
      if (name === "SecurityError") Object.defineProperty(window, "localStorage", { get: refuse });
      else Storage.prototype.setItem = refuse;
    }, name);
    await page.goto(link(GIFT));
    await sees(page, "Gift");
    await press(page, "ArrowRight");
    await sees(page, `Cannot save: ${cause}`);
  });
}

playing("what version 2.0 stored opens, and deleting it makes room", async (page) => {
  const key = "yellowline:this browser's storage/levels/level-1.txt";
  await page.goto(address);
  await sees(page, "Chase");
  await page.evaluate(([key, text]) => localStorage.setItem(key, text), [key, GIFT]);
  const stored = () => page.evaluate(() => JSON.stringify(localStorage).includes("L#@..>"));
  await press(page, "Tab Tab o");
  await sees(page, "Gift");
  await press(page, "Delete");
  await sees(page, "Deleted");
  assert.equal(await stored(), false);
  await press(page, "z");
  await sees(page, "Gift");
  assert.equal(await stored(), true);
});

playing("a dropped file opens, in UTF-16 too", async (page) => {
  await page.goto(address);
  await sees(page, "Chase");
  await page.evaluate(
    (bytes) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([new Uint8Array(bytes)], "gift.txt"));
      dispatchEvent(new DragEvent("drop", { dataTransfer }));
    },
    [...Buffer.from(`\ufeff${GIFT}`, "utf16le")],
  );
  await sees(page, "Gift");
});

playing("without WebGL it says so", async (page) => {
  await page.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
  await page.goto(address);
  await page.getByText("needs WebGL").waitFor();
});

playing(
  "on a phone, swipes run the chase and win a shared puzzle",
  async (page) => {
    await page.goto(address);
    await sees(page, "Chase");
    await swipe(page, [180, 300], [60, 0]);
    await sees(page, "Caught");
    await page.goto(link(GIFT));
    await sees(page, /Hint Undo Wait/);
    for (let move = 0; move < 3; move++) await swipe(page, [100, 400], [60, 0]);
    await sees(page, "Solved");
  },
  PHONE,
);
