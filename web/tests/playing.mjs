// What the tests share: the served site, and a fresh page for each test.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { press, serve, takeFrames } from "./site.mjs";

/** @typedef {import("playwright-core").Page} Page */

const { browser, address, link, close } = await serve();
export { address, link };
after(close);

export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
export const GIFT = "name: Gift\nL#@..>\n";
const clipboard = (/** @type {Page} */ page) => page.evaluate(() => navigator.clipboard.readText());

/**
 * A test with a page of its own, which fails on any error in that page.
 * @param {string} name
 * @param {(page: Page) => Promise<void>} play
 * @param {import("playwright-core").BrowserContextOptions} device
 */
export function playing(name, play, device = { viewport: { width: 800, height: 600 } }) {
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
export async function copied(page, keys) {
  await page.evaluate(() => navigator.clipboard.writeText(""));
  await press(page, keys);
  for (let tries = 0; tries < 600 && !(await clipboard(page)); tries++)
    await page.waitForTimeout(50);
  return clipboard(page);
}

/** @type {(page: Page) => Promise<void>} */
export async function rests(page) {
  for (let tries = 0; tries < 60; tries++) {
    await page.waitForTimeout(1000);
    if ((await takeFrames(page)).length === 0) return;
  }
  assert.fail("it never stops drawing");
}
