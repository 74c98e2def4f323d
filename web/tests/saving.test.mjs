// What the browser build keeps: across reloads, between tabs, and when the storage fails.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { GIFT, address, link, playing, rests } from "./playing.mjs";
import { desktop, press, sees, timeFrames } from "./site.mjs";

/** @typedef {import("playwright-core").Page} Page */

const FOLDER = "yellowline:this browser's storage";

/** @type {(page: Page, path: string, text: string) => Promise<void>} */
const store = (page, path, text) =>
  page.evaluate(([key, text]) => localStorage.setItem(key, text), [`${FOLDER}/${path}`, text]);

/** @type {(page: Page, text: string) => Promise<boolean>} */
const isStored = (page, text) =>
  page.evaluate((text) => JSON.stringify(localStorage).includes(text), text);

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

playing("a tab shows what another has solved with no key pressed, and then rests", async (page) => {
  await timeFrames(page);
  await page.goto(address);
  await sees(page, "Chase");
  await press(page, "Tab Tab");
  await sees(page, "0 of");
  const other = await page.context().newPage();
  await other.goto(address);
  await sees(other, "Chase");
  await press(other, "Tab Tab Enter" + " ArrowRight".repeat(6));
  await sees(other, "Solved in par");
  await page.bringToFront();
  await sees(page, /1 of \d+ Solved/);
  await rests(page);
});

playing("a draft outlasts a pasted level, a link and a reload", async (page) => {
  await page.goto(address);
  await sees(page, "Chase");
  await press(page, "Shift+Tab");
  await sees(page, "Verdict");
  await press(page, "ArrowRight Space");
  await page.evaluate((text) => navigator.clipboard.writeText(text), GIFT);
  await press(page, "Control+v");
  await sees(page, "Gift");
  await page.goto(link("name: Linked\n@.>\n"));
  await sees(page, "Linked");
  await page.reload();
  await sees(page, "Chase");
  await press(page, "Tab Tab o");
  const list = await sees(page, "Not saved");
  for (const name of ["Untitled", "Gift", "Linked"]) assert.match(list, new RegExp(name));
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

playing("once there is room, a failed save is made with no key pressed", async (page) => {
  await page.goto(address);
  await sees(page, "Chase");
  await page.evaluate(() => {
    for (let size = 1 << 22, count = 0; size > 0;) {
      try {
        localStorage.setItem(`filler ${count++}`, "x".repeat(size));
      } catch {
        size >>= 1;
      }
    }
  });
  await page.goto(link(GIFT));
  await sees(page, "Cannot save");
  await page.waitForTimeout(3000);
  await page.evaluate(() => localStorage.removeItem("filler 0"));
  await page.locator("canvas").filter({ hasNotText: "Cannot save" }).waitFor();
  assert.ok(await isStored(page, "L#@..>"));
});

playing("what version 2.0 stored opens, and deleting it makes room", async (page) => {
  await page.goto(address);
  await sees(page, "Chase");
  await store(page, "levels/level-1.txt", GIFT);
  // Its "Save as" put the whole path into the name.
  await store(page, "levels/this browser's storage/levels/twin.txt", "name: Doubled\n@>\n");
  await press(page, "Tab Tab o");
  await sees(page, /Gift.*Doubled/);
  await press(page, "Delete");
  await sees(page, "Deleted");
  assert.equal(await isStored(page, "L#@..>"), false);
  await press(page, "z");
  await sees(page, "Gift");
  assert.equal(await isStored(page, "L#@..>"), true);
});

playing("a damaged file can be downloaded and removed", async (page) => {
  await page.goto(address);
  await sees(page, "Chase");
  await store(page, "progress.json", "{ half a file");
  await page.reload();
  await sees(page, "A saved file is damaged");
  const [file] = await Promise.all([page.waitForEvent("download"), press(page, "ArrowDown Enter")]);
  assert.equal(readFileSync(await file.path(), "utf8"), "{ half a file");
  await page.reload();
  assert.doesNotMatch(await sees(page, "Chase"), /damaged/);
  assert.equal(await isStored(page, "half a file"), false);
});
