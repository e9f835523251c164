// Starts the built server and a real Chromium, and acts on the page as a person would.
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import { chromium } from 'playwright-core';

/** @import { BrowserContextOptions, Page } from 'playwright-core' */

const QUERY = join(process.env.LEAPSLIDE_BIN ?? fileURLToPath(new URL('../../build/bin', import.meta.url)), 'query');

/** The server has no database, so everything that the page shows comes from search. */
export async function launch() {
  const home = mkdtempSync(join(tmpdir(), 'leapslide-'));
  const env = { XDG_DATA_HOME: home };
  const server = spawn(QUERY, ['serve', '--port', '0', '--timeout', '3'], { env, stdio: ['ignore', 'pipe', 'ignore'] });
  process.on('exit', () => server.kill());
  const [url] = await once(createInterface(server.stdout), 'line');
  const browser = await chromium.launch({
    executablePath: process.env.CHROMIUM ?? execFileSync('sh', ['-c', 'command -v chromium']).toString().trim(),
    args: ['--disable-gpu', '--disable-quic'],
  });
  return {
    /** What `query` says on the command line. @param {string[]} words */
    ask: (...words) => JSON.parse(execFileSync(QUERY, [...words, '--json'], { env, stdio: 'pipe' }).toString()),

    /**
     * Runs `use` on a fresh page, which must raise no error and ask no other server for anything.
     * @param {string} hash @param {(page: Page) => Promise<void>} use @param {BrowserContextOptions} options
     */
    async visit(hash, use, options = {}) {
      const page = await browser.newPage({ locale: 'en', reducedMotion: 'reduce', ...options });
      /** @type {string[]} */
      const faults = [];
      page.setDefaultTimeout(15_000);
      page.on('pageerror', (error) => faults.push(error.message));
      page.on('console', (line) => line.text().includes('Content Security Policy') && faults.push(line.text()));
      page.on('request', (request) => request.url().startsWith(url) || faults.push(request.url()));
      try {
        await page.goto(url + hash);
        await use(page);
      } finally {
        await page.close();
        assert.deepEqual(faults, []);
      }
    },

    async close() {
      await browser.close();
      server.kill('SIGINT');
      rmSync(home, { recursive: true });
    },
  };
}

/** Waits until an element shows this text. @param {Page} page @param {string} selector @param {string | RegExp} text */
export async function sees(page, selector, text) {
  const element = page.locator(selector);
  const wanted = typeof text === 'string' ? page.getByText(text, { exact: true }) : page.getByText(text);
  await element.and(wanted).waitFor()
    .catch(async () => assert.fail(`${selector} shows “${await element.textContent()}”, not “${text}”`));
}

/** The piece whose first cell this is, once it may be moved. @param {Page} page @param {number} cell */
export const pieceAt = (page, cell) => page.locator(`#board[aria-busy=false] .piece[data-cell="${cell}"]`);

/** @param {Page} page @param {string} name */
export const press = (page, name) => page.getByRole('button', { name, exact: true }).click();

/** The pixels that a pointer passes to take a piece along a path.
 * @param {Page} page @param {number} cell @param {string} path */
export function trail(page, cell, path) {
  return pieceAt(page, cell).evaluate((piece, letters) => {
    const { a: scale = 0, e = 0, f = 0 } = /** @type {SVGGElement} */ (piece).getScreenCTM() ?? {};
    let [x, y] = [e + 50 * scale, f + 50 * scale];
    return [...` ${letters}`].map((letter) => ({
      x: x += 100 * scale * ({ L: -1, R: 1 }[letter] ?? 0),
      y: y += 100 * scale * ({ U: -1, D: 1 }[letter] ?? 0),
    }));
  }, path);
}

/** Takes a piece along a path, and keeps hold of it. @param {Page} page @param {number} cell @param {string} path */
export async function carry(page, cell, path) {
  const [start, ...rest] = await trail(page, cell, path);
  await page.mouse.move(start.x, start.y);
  await page.mouse.down();
  for (const { x, y } of rest) await page.mouse.move(x, y);
}

/** @param {Page} page @param {number} cell @param {string} path */
export async function drag(page, cell, path) {
  await carry(page, cell, path);
  await page.mouse.up();
}
