import assert from "node:assert/strict";
import { test } from "node:test";
import { browserSuite, openGame } from "./support/browser";
import { cli, exportPage, runNatively } from "./support/cli";
import type { GamePage } from "./support/game_page";
import { corridor, leverRoom, puzzle, sandbox } from "./support/scenes";

async function expectSoundWin(game: GamePage, level: string): Promise<void> {
  await game.expectText(".card h2", /Level complete|Solved/);
  const play = await game.savePlay();
  cli("check", play);
  cli("check", level, "--play", play);
}

async function expectSameWhenSaved(game: GamePage): Promise<Record<string, number>> {
  await game.page.keyboard.press("KeyP");
  const report = runNatively(await game.savePlay(), await game.tick());
  assert.equal(report.hash, await game.hash());
  return report.counts;
}

browserSuite("playing", () => {
  test("keys win a level in real time, and the saved play passes the check", async () => {
    const level = corridor();
    const game = await openGame(exportPage(level), { hasRealClock: true });
    await game.page.keyboard.down("KeyD");
    await expectSoundWin(game, level);
  });

  test("a play that is not won fails the check", async () => {
    const level = corridor();
    const game = await openGame(exportPage(level));
    await game.holdKey("ArrowRight", 20);
    await game.runFrames(10);
    await expectSameWhenSaved(game);
    const play = await game.savePlay();
    assert.throws(() => cli("check", level, "--play", play));
  });

  test("rewinding runs at twice the speed, and drops what came later", async () => {
    const level = corridor();
    const game = await openGame(exportPage(level));
    await game.holdKey("ArrowRight", 81);
    await game.holdKey("Backspace", 20);
    assert.equal(await game.tick(), 40);
    await game.holdKey("Space", 10);
    await game.holdKey("ArrowRight", 200);
    await expectSoundWin(game, level);
  });

  test("what a tool sprays is the same natively", async () => {
    const game = await openGame(exportPage(leverRoom()));
    await game.holdKey("KeyX", 20);
    assert.ok((await expectSameWhenSaved(game))["water"]);
  });

  test("taps between two ticks all count", async () => {
    const level = leverRoom();
    const game = await openGame(exportPage(level));
    await game.runFrames(5);
    await game.expectText(".prompt", "E: pull");
    for (const key of ["KeyQ", "KeyQ", "KeyE"]) await game.page.keyboard.press(key);
    await game.runFrames(1);
    await game.expectText(".tool.chosen", "Dig");
    await game.runFrames(2);
    await game.expectText(".tool.chosen", /Spray: Water/);
    await game.holdKey("ArrowRight", 150);
    await expectSoundWin(game, level);
  });

  test("after a loss, rewinding waits for a move, and R restarts", async () => {
    const game = await openGame(exportPage(leverRoom()));
    await game.holdKey("ArrowRight", 200);
    await game.expectText(".card h2", "Not this time");
    await game.page.keyboard.press("Enter");
    const tick = await game.tick();
    await game.runFrames(10);
    await game.expectText(".notice", "Move to go on");
    assert.ok(tick < 120);
    await game.holdKey("ArrowLeft", 10);
    assert.equal(await game.tick(), tick + 10);
    await game.page.keyboard.press("KeyR");
    assert.equal(await game.tick(), 0);
  });

  test("the mouse solves a puzzle, within its region and with an undo", async () => {
    const level = puzzle();
    const game = await openGame(exportPage(level));
    await game.button(/Sand/).click();
    await game.drag({ x: 40, y: 70 }, { x: 60, y: 70 });
    await game.expectText(".ink[aria-pressed=true] .count", "400");
    await game.drag({ x: 110, y: 45 }, { x: 130, y: 45 });
    await game.expectText(".ink[aria-pressed=true] .count", /^3\d\d$/);
    await game.button("Undo").click();
    await game.runFrames(30);
    await game.expectText(".ink[aria-pressed=true] .count", "400");
    assert.equal(await game.tick(), 0);
    await game.drag({ x: 30, y: 45 }, { x: 50, y: 45 });
    await game.button("Start").click();
    await game.runFrames(150);
    await game.expectText(".results", /Score\s+\d+ \/ 1000/);
    await expectSoundWin(game, level);
  });

  test("the keyboard alone solves a puzzle", async () => {
    const game = await openGame(exportPage(puzzle()));
    await game.page.keyboard.press("Digit2");
    await game.page.keyboard.press("BracketRight");
    await game.holdKey("ArrowLeft", 50);
    await game.page.keyboard.press("Space");
    await game.page.keyboard.press("Enter");
    await game.runFrames(150);
    await game.expectText(".card h2", "Solved");
  });

  test("a sandbox's saved strokes give the page's hash", async () => {
    const game = await openGame(exportPage(sandbox()));
    await game.drag({ x: 20, y: 30 }, { x: 50, y: 30 }, 30);
    await game.button("Materials").click();
    await game.button("Honey").click();
    await game.drag({ x: 90, y: 30 }, { x: 100, y: 40 }, 30);
    await game.holdKey("Backspace", 4);
    await game.button("Stop").click();
    await game.runFrames(1);
    await game.button("Erase").click();
    await game.drag({ x: 20, y: 88 }, { x: 30, y: 88 });
    const counts = await expectSameWhenSaved(game);
    assert.ok(counts["sand"] && counts["honey"]);
  });

  test("a level as a sandbox has only the palette that was asked for", async () => {
    const game = await openGame(exportPage(corridor(), "--sandbox", "--palette", "snow,wall"));
    assert.deepEqual(await game.page.locator(".inks .name").allInnerTexts(), [
      "Snow",
      "Wall",
      "Erase",
    ]);
    await game.drag({ x: 60, y: 30 }, { x: 70, y: 30 }, 5);
    await game.holdKey("ArrowRight", 10);
    assert.ok((await expectSameWhenSaved(game))["snow"]);
  });
});
