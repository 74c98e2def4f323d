// The built site, served on this machine and opened in headless Chromium.

import { execFileSync } from "node:child_process";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { basename, extname, join } from "node:path";
import { chromium } from "playwright-core";

/** @typedef {import("playwright-core").Page} Page */

const root = join(import.meta.dirname, "../..");
export const folder = process.env.SITE ?? join(root, "target/site");
const program = process.env.PROGRAM ?? join(root, "target/debug/yellowline");

/** @type {Record<string, string>} */
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".svg": "image/svg+xml" };

/**
 * What the desktop program prints.
 * @type {(input: string, ...words: string[]) => string}
 */
export const desktop = (input, ...words) =>
  execFileSync(program, words, { input, encoding: "utf8" });

export async function serve() {
  const server = createServer((request, response) => {
    const name = basename(request.url ?? "") || "index.html";
    readFile(join(folder, name)).then(
      (bytes) =>
        response
          .writeHead(200, { "content-type": TYPES[extname(name)] ?? "application/octet-stream" })
          .end(bytes),
      () => response.writeHead(404).end(),
    );
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", () => listening(null)));
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  const browser = await chromium.launch({
    executablePath:
      process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim(),
    args: ["--enable-unsafe-swiftshader", "--disable-quic"],
  });
  const close = async () => (await browser.close(), server.close());
  const address = `http://127.0.0.1:${port}/`;
  const link = (/** @type {string} */ text, /** @type {string[]} */ ...moves) =>
    desktop(text, "link", "--site", address, "-", ...moves).trim();
  return { browser, address, link, close };
}

/**
 * Waits until the game shows `words`.
 * @type {(page: Page, words: string | RegExp) => Promise<string>}
 */
export async function sees(page, words) {
  const canvas = page.locator("canvas");
  try {
    await canvas.filter({ hasText: words }).waitFor({ timeout: 60_000 });
  } catch {
    throw new Error(`no ${words} in: ${await canvas.textContent()}`);
  }
  return (await canvas.textContent()) ?? "";
}

/** @type {(page: Page, keys: string) => Promise<void>} */
export async function press(page, keys) {
  for (const key of keys.split(" ")) await page.keyboard.press(key);
}

/**
 * Counts the game's frames in `frameTimes`, by how long each held the page.
 * @param {Page} page
 */
export const timeFrames = (page) =>
  page.addInitScript(() => {
    const [times, request] = [/** @type {number[]} */ ([]), requestAnimationFrame];
    const timed = (/** @type {FrameRequestCallback} */ draw) =>
      request((now) => {
        const start = performance.now();
        draw(now);
        if (draw.name === "animation") times.push(performance.now() - start);
      });
    Object.assign(window, { frameTimes: times, requestAnimationFrame: timed });
  });

/**
 * The frames since the last call.
 * @type {(page: Page) => Promise<number[]>}
 */
export const takeFrames = (page) => page.evaluate("frameTimes.splice(0)");
