import assert from "node:assert/strict";
import { test } from "node:test";
import type { Locator } from "playwright-core";
import { browserSuite, openGame, phone } from "./support/browser";
import { exportPage } from "./support/cli";
import { installGamepad } from "./support/fakes";
import type { GamePage, Point } from "./support/game_page";
import { corridor, leverRoom, puzzle, sandbox } from "./support/scenes";

const pad = { A: 0, B: 1, X: 2, Y: 3, Start: 9, down: 13, right: 15 };

async function placeIn(element: Locator, across = 0.5): Promise<Point> {
  const box = await element.boundingBox();
  assert.ok(box);
  return { x: box.x + across * box.width, y: box.y + box.height / 2 };
}

/** Puts fingers down together, and lifts them some frames later. */
async function touch(game: GamePage, places: Point[], frames: number): Promise<void> {
  const session = await game.page.context().newCDPSession(game.page);
  const touchPoints = places.map((place, id) => ({ ...place, id }));
  await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints });
  await game.runFrames(frames);
  await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}

async function tapPad(game: GamePage, ...buttons: (keyof typeof pad)[]): Promise<void> {
  for (const button of buttons) {
    await game.page.evaluate((index) => {
      for (const pressed of [true, false]) {
        window.fakePad.buttons[index] = { pressed };
        window.fakeClock.runFrames(1, 60);
      }
    }, pad[button]);
  }
}

async function pushStick(game: GamePage, x: number, frames: number): Promise<void> {
  await game.page.evaluate((value) => (window.fakePad.axes[0] = value), x);
  await game.runFrames(frames);
  await game.page.evaluate(() => (window.fakePad.axes[0] = 0));
}

browserSuite("devices", () => {
  test("two fingers steer and pull a lever at once, and one on the world sprays", async () => {
    const game = await openGame(exportPage(leverRoom()), phone);
    await touch(game, [await game.placeOf({ x: 60, y: 40 })], 10);
    await game.expectText(".tool.chosen .count", /^4\d\d$/);
    const right = await placeIn(game.page.locator(".cross"), 0.9);
    await touch(game, [right, await placeIn(game.button("Use a lever"))], 150);
    await game.expectText(".card h2", "Level complete");
    await game.button("Play Again").tap();
    assert.equal(await game.tick(), 0);
    // The fingers were lifted behind the menu, so the player stays at the lever.
    await game.runFrames(60);
    await game.expectText(".prompt", "Use a lever");
  });

  test("a desktop has no controls for touch", async () => {
    const game = await openGame(exportPage(corridor()));
    assert.equal(await game.button("Jump").isVisible(), false);
  });

  test("a finger paints, on a canvas with the screen's own pixels", async () => {
    const game = await openGame(exportPage(puzzle()), phone);
    assert.equal(await game.page.locator("canvas").getAttribute("width"), "800");
    await game.button(/Sand/).tap();
    await game.button("Brush size 8").tap();
    await touch(game, [await game.placeOf({ x: 40, y: 45 })], 1);
    await game.button("Start").tap();
    await game.runFrames(150);
    await game.expectText(".card h2", "Solved");
  });

  test("a phone reaches the last of 250 materials", async () => {
    const materials = Array.from({ length: 170 }, (_, index) => ({
      id: `dust-${index}`,
      name: `Dust ${index}`,
      inherits: "sand",
    }));
    const game = await openGame(exportPage(sandbox({ extends: "built-in", materials })), phone);
    await game.button("Materials").tap();
    await game.button("Dust 169").tap();
    await game.runFrames(1);
    await game.expectText(".ink[aria-pressed=true]", "Dust 169");
  });

  test("a gamepad works the menus and wins a level", async () => {
    const page = exportPage(corridor(), leverRoom());
    const game = await openGame(page, { prepare: installGamepad });
    await tapPad(game, "right", "A");
    await game.expectText(".introduction h1:text('Lever room')", "Lever room");
    await game.runFrames(30);
    await tapPad(game, "Start", "down", "B", "B");
    await game.expectText(".prompt", "B: pull");
    await pushStick(game, 1, 150);
    await game.expectText(".card h2", "Level complete");
    await tapPad(game, "A");
    assert.ok((await game.tick()) <= 2);
  });

  test("a gamepad's cursor solves a puzzle", async () => {
    const game = await openGame(exportPage(puzzle()), { prepare: installGamepad });
    await tapPad(game, "Y", "A", "B");
    await game.expectText(".ink[aria-pressed=true] .count", "400");
    await pushStick(game, -1, 25);
    await tapPad(game, "A", "X");
    await game.runFrames(150);
    await game.expectText(".card h2", "Solved");
  });
});
