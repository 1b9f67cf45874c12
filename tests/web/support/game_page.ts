import assert from "node:assert/strict";
import type { Frame, Locator } from "playwright-core";
import { scratchPath } from "./cli";
import { size } from "./scenes";

export interface Point {
  x: number;
  y: number;
}

/** An exported page, in a tab or an iframe, as a player sees it. */
export class GamePage {
  constructor(readonly frame: Frame) {}

  get page(): ReturnType<Frame["page"]> {
    return this.frame.page();
  }

  async waitUntilReady(): Promise<void> {
    await this.frame.evaluate(async () => {
      await window.silt;
      // The canvas learns its size only when the browser next lays out the page.
      await new Promise((resolve) => new ResizeObserver(resolve).observe(document.body));
    });
  }

  /** This needs the fake clock. */
  async runFrames(count: number, hertz = 60): Promise<void> {
    await this.frame.evaluate((frames) => window.fakeClock.runFrames(frames.count, frames.hertz), {
      count,
      hertz,
    });
  }

  async holdKey(key: string, frames: number): Promise<void> {
    await this.page.keyboard.down(key);
    await this.runFrames(frames);
    await this.page.keyboard.up(key);
  }

  tick(): Promise<number> {
    return this.frame.evaluate(async () => (await window.silt).tick());
  }

  hash(): Promise<string> {
    return this.frame.evaluate(async () => (await window.silt).hash());
  }

  button(name: string | RegExp): Locator {
    return this.frame.getByRole("button", { name, exact: true });
  }

  async expectText(selector: string, expected: string | RegExp): Promise<void> {
    const text = await this.frame.locator(selector).first().innerText();
    if (typeof expected === "string") assert.equal(text, expected);
    else assert.match(text, expected);
  }

  /** Returns where a cell of a test's scene is, if the window is as wide as the world on show. */
  async placeOf(cell: Point): Promise<Point> {
    const box = await this.frame.locator("canvas").boundingBox();
    assert.ok(box);
    const zoom = box.width / size.width;
    return {
      x: box.x + (cell.x + 0.5) * zoom,
      y: box.y + box.height / 2 + (cell.y + 0.5 - size.height / 2) * zoom,
    };
  }

  async drag(from: Point, to: Point, frames = 1): Promise<void> {
    const [start, end] = [await this.placeOf(from), await this.placeOf(to)];
    await this.page.mouse.move(start.x, start.y);
    await this.page.mouse.down();
    await this.page.mouse.move(end.x, end.y, { steps: 3 });
    await this.runFrames(frames);
    await this.page.mouse.up();
  }

  /** Saves from the menu that is open, and returns the file's path. */
  async savePlay(): Promise<string> {
    const [download] = await Promise.all([
      this.page.waitForEvent("download"),
      this.button("Save the Play").click(),
    ]);
    const path = scratchPath(download.suggestedFilename());
    await download.saveAs(path);
    return path;
  }
}
