import assert from "node:assert/strict";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { browserSuite, openGame, openTab } from "./support/browser";
import { exportPage, runNatively, scratchFile } from "./support/cli";
import { GamePage } from "./support/game_page";
import { corridor, sandbox } from "./support/scenes";

async function ticksIn(game: GamePage, frames: number, hertz = 60): Promise<number> {
  const before = await game.tick();
  await game.runFrames(frames, hertz);
  return (await game.tick()) - before;
}

function picturesIn(game: GamePage, frames: number, hertz: number): Promise<number> {
  return game.page.evaluate(
    (run) => {
      let count = 0;
      CanvasRenderingContext2D.prototype.putImageData = () => {
        ++count;
      };
      window.fakeClock.runFrames(run.frames, run.hertz);
      return count;
    },
    { frames, hertz },
  );
}

browserSuite("time", () => {
  const scene = sandbox();
  const page = exportPage(scene);

  test("a second has 60 ticks at any refresh rate, or 240 when faster", async () => {
    const game = await openGame(page);
    for (const hertz of [30, 60, 144]) assert.equal(await ticksIn(game, hertz, hertz), 60);
    assert.equal(await ticksIn(game, 1, 30), 2);
    await game.page.keyboard.press("KeyF");
    assert.equal(await ticksIn(game, 60), 240);
  });

  test("nothing is drawn while nothing changes", async () => {
    const game = await openGame(page);
    assert.equal(await picturesIn(game, 144, 144), 60);
    await game.page.keyboard.press("KeyP");
    assert.equal(await picturesIn(game, 60, 60), 1);
  });

  test("a slow machine drops pictures first, and owes nothing afterwards", async () => {
    const game = await openGame(page);
    assert.equal(await ticksIn(game, 10, 10), 60);
    assert.ok((await ticksIn(game, 1, 0.1)) <= 15);
    await game.page.evaluate(() => (window.fakeClock.lagMs = 40));
    assert.ok((await ticksIn(game, 20)) <= 40);
    await game.page.evaluate(() => (window.fakeClock.lagMs = 0));
    await game.runFrames(1);
    assert.equal(await ticksIn(game, 10), 10);
  });

  test("time stands still while the tab is hidden", async () => {
    const game = await openGame(page);
    const setHidden = (isHidden: boolean): Promise<void> =>
      game.page.evaluate((value) => {
        Object.defineProperty(document, "hidden", { value, configurable: true });
        document.dispatchEvent(new Event("visibilitychange"));
      }, isHidden);
    await setHidden(true);
    assert.equal(await ticksIn(game, 30), 0);
    await setHidden(false);
    assert.equal(await ticksIn(game, 1, 0.1), 0);
    assert.equal(await ticksIn(game, 30), 30);
  });

  test("a script pauses and restarts in either order, also from the menu", async () => {
    const { hash } = runNatively(scene, 40);
    const game = await openGame(exportPage(scene, corridor()));
    for (const order of [
      ["pause", "restart"],
      ["restart", "pause"],
    ] as const) {
      for (const call of order) {
        await game.page.evaluate(async (name) => (await window.silt)[name](), call);
        await game.runFrames(5);
      }
      await game.page.evaluate(async () => (await window.silt).step(40));
      await game.page.keyboard.press("Enter");
      await game.runFrames(5);
      assert.equal(await game.hash(), hash);
      await game.page.evaluate(async () => (await window.silt).resume());
      assert.equal(await ticksIn(game, 5), 5);
    }
    await assert.rejects(game.page.evaluate(async () => (await window.silt).step(-1)));
  });

  test("in an iframe it waits for a click, keeps its keys, and pauses without the focus", async () => {
    const address = pathToFileURL(exportPage(corridor())).href;
    const host = await openTab(
      scratchFile(
        "host.html",
        `<body style="height: 3000px"><input autofocus>
         <iframe sandbox="allow-scripts" src="${address}" width="560" height="360"></iframe>`,
      ),
    );
    const [frame] = host.mainFrame().childFrames();
    assert.ok(frame);
    const game = new GamePage(frame);
    await game.waitUntilReady();
    assert.equal(await ticksIn(game, 10), 0);
    assert.equal(await game.button("Full Screen").count(), 0);
    await game.button("Play").click();
    for (const key of ["Space", "ArrowDown", "PageDown", "End"]) await host.keyboard.press(key);
    assert.equal(await ticksIn(game, 10), 10);

    await host.locator("input").click();
    await game.button("Go On").waitFor();
    assert.equal(await ticksIn(game, 10), 0);
    assert.equal(await host.evaluate(() => document.activeElement?.tagName), "INPUT");

    // A sandboxed frame has no storage to note the win in.
    await game.button("Go On").click();
    await game.holdKey("ArrowRight", 200);
    await game.expectText(".results", /Best/);
    assert.equal(await host.evaluate(() => scrollY), 0);
  });
});
