import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { after, afterEach, before, describe } from "node:test";
import { pathToFileURL } from "node:url";
import { type Browser, type BrowserContextOptions, chromium, type Page } from "playwright-core";
import { fromEnvironment } from "./cli";
import { installClock } from "./fakes";
import { GamePage } from "./game_page";

export interface Options extends BrowserContextOptions {
  hasRealClock?: boolean;
  /** It runs in the page, before the page's own script. */
  prepare?: () => void;
}

export const phone = {
  viewport: { width: 400, height: 800 },
  deviceScaleFactor: 2,
  hasTouch: true,
  isMobile: true,
};

let browser: Browser;
let faults: string[] = [];

function findChromium(): string {
  const folders = fromEnvironment("PATH").split(delimiter);
  const path = folders.map((folder) => join(folder, "chromium")).find(existsSync);
  if (!path) throw new Error("there is no chromium on the path");
  return path;
}

/** Any of its tests also fails if a page throws, logs an error, or asks for anything. */
export function browserSuite(name: string, defineTests: () => void): void {
  describe(name, () => {
    before(async () => {
      const args = ["--disable-gpu", "--disable-background-networking"];
      browser = await chromium.launch({ executablePath: findChromium(), args });
    });
    afterEach(async () => {
      for (const context of browser.contexts()) await context.close();
      const found = faults;
      faults = [];
      assert.deepEqual(found, []);
    });
    after(() => browser.close());
    defineTests();
  });
}

export async function openTab(path: string, options: Options = {}): Promise<Page> {
  const { hasRealClock, prepare, ...rest } = options;
  const viewport = { width: 640, height: 480 };
  const context = await browser.newContext({ viewport, locale: "en-GB", ...rest });
  context.setDefaultTimeout(120_000);
  if (!hasRealClock) await context.addInitScript(installClock);
  if (prepare) await context.addInitScript(prepare);
  const page = await context.newPage();
  page.on("pageerror", (error) => faults.push(String(error)));
  page.on("console", (message) => {
    if (message.type() === "error") faults.push(message.text());
  });
  page.on("request", (request) => {
    if (!/^(data:|blob:|file:.*\.html$)/.test(request.url())) faults.push(request.url());
  });
  await page.goto(pathToFileURL(path).href);
  return page;
}

export async function openGame(path: string, options: Options = {}): Promise<GamePage> {
  const game = new GamePage((await openTab(path, options)).mainFrame());
  await game.waitUntilReady();
  // The first frame only starts the clock.
  if (!options.hasRealClock) await game.runFrames(1);
  return game;
}
