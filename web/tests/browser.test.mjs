// The browser build, played in headless Chromium by keys and by touch.

import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { GIFT, PHONE, address, copied, link, playing, rests } from "./playing.mjs";
import { desktop, folder, press, sees, timeFrames } from "./site.mjs";

/** @typedef {import("playwright-core").Page} Page */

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

test("the site is under 1.3 MB gzipped", () => {
  const sizes = readdirSync(folder).map(
    (name) => gzipSync(readFileSync(join(folder, name))).length,
  );
  assert.ok(sizes.reduce((sum, size) => sum + size) < 1_300_000, `${sizes}`);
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
  assert.equal(await copied(page, "F7"), `${address}#arcade=seed77end`);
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

/** @type {(page: Page, name: string, bytes: Buffer) => Promise<void>} */
const drop = (page, name, bytes) =>
  page.evaluate(
    ({ name, bytes }) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
      dispatchEvent(new DragEvent("drop", { dataTransfer }));
    },
    { name, bytes: [...bytes] },
  );

playing("dropped files are read as on the desktop", async (page) => {
  await page.goto(address);
  await sees(page, "Chase");
  await drop(page, "gift.txt", Buffer.from(`\ufeff${GIFT}`, "utf16le"));
  await sees(page, "Gift");
  await drop(page, "photo.png", Buffer.from("\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "latin1"));
  await sees(page, /Not opened: photo.png/);
  await drop(page, "empty.txt", Buffer.from(""));
  await sees(page, /Not opened: empty.txt/);
  await drop(page, "Homework.txt", Buffer.from(`${GIFT}\nname: Other\n@>\n`));
  await sees(page, /Homework.*Other/);
});

playing("a link is followed once, and its level waits under Continue", async (page) => {
  await page.goto(link(GIFT));
  await sees(page, "Gift");
  assert.equal(page.url(), address);
  await page.reload();
  assert.doesNotMatch(await sees(page, "Chase"), /Gift/);
  await press(page, "Tab Tab Shift+Enter");
  await sees(page, "Gift");
});

playing("a refused clipboard opens a box, and nothing is called copied", async (page) => {
  await page.addInitScript(() => {
    navigator.clipboard.writeText = () => Promise.reject(new DOMException("", "NotAllowedError"));
  });
  await page.goto(link(GIFT));
  await sees(page, "Gift");
  // The key goes up while the box is open, and must work again afterwards.
  for (let round = 0; round < 2; round++) {
    await page.keyboard.down("F7");
    await page.getByText("Copy this").waitFor();
    await page.keyboard.up("F7");
    assert.equal(await page.locator("textarea").inputValue(), link(GIFT));
    await page.getByText("Cancel", { exact: true }).click();
    await page.waitForTimeout(300);
    assert.doesNotMatch(await sees(page, "Gift"), /Copied/);
  }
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

playing(
  "on a phone, the text box asks its question until the answer is good",
  async (page) => {
    const [box, label] = [page.locator("textarea"), page.locator("dialog span")];
    const tapSize = async () => {
      await press(page, "F2");
      await sees(page, "Level details");
      // What has only just appeared ignores a tap.
      await page.waitForTimeout(1000);
      await page.touchscreen.tap(180, 407);
    };
    await page.goto(address);
    await sees(page, "Chase");
    await press(page, "Shift+Tab");
    await tapSize();
    await label.filter({ hasText: "Width and height" }).waitFor();
    await page.getByText("Cancel", { exact: true }).tap();
    await page.locator("canvas").filter({ hasNotText: "Cancel" }).waitFor();
    await tapSize();
    await box.fill("12");
    await box.press("Enter");
    await label.filter({ hasText: "two numbers" }).waitFor();
    await box.fill("12 by 9");
    await box.press("Enter");
    await sees(page, "12x9");
  },
  PHONE,
);
