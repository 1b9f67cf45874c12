import assert from "node:assert/strict";
import { cpSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { browserSuite, openGame } from "./support/browser";
import { cli, exportPage, runNatively, scratchPath } from "./support/cli";
import { exampleNames, examples } from "./support/examples";
import { sandbox, scene } from "./support/scenes";

const ticks = 90;

function sceneOf(example: string): Record<string, unknown> {
  const text = readFileSync(join(examples, example, "scene.json"), "utf8");
  return JSON.parse(text) as Record<string, unknown>;
}

/** `silt-cli run` would play the solution, which a page does not have. */
function copyWithoutRun(example: string): string {
  const folder = scratchPath(example);
  cpSync(join(examples, example), folder, { recursive: true });
  writeFileSync(
    join(folder, "scene.json"),
    JSON.stringify({ ...sceneOf(example), run: undefined }),
  );
  return folder;
}

browserSuite("the examples", () => {
  test("each in 2D has the native hash", async () => {
    const flat = exampleNames().filter((name) => sceneOf(name)["kind"] === "cells");
    assert.ok(flat.length > 20);
    const { page } = await openGame(exportPage(sandbox()));
    for (const example of flat) {
      await page.goto(pathToFileURL(exportPage(join(examples, example))).href);
      const hash = await page.evaluate(async (count) => {
        const silt = await window.silt;
        silt.pause();
        silt.restart();
        silt.step(count);
        return silt.hash();
      }, ticks);
      assert.equal(hash, runNatively(copyWithoutRun(example), ticks).hash, example);
    }
  });

  test("so has a jumble of every material", async () => {
    const materials = JSON.parse(cli("materials", "--json")) as { id: string }[];
    const items = materials.map(({ id }, index) => ({
      type: "emitter",
      name: id,
      material: id,
      rate: 1,
      speed: index % 3,
      box: [(index * 37) % 150, 10 + ((index * 11) % 70), 8, 6],
    }));
    const jumble = scene("jumble", { objects: { items } });
    const game = await openGame(exportPage(jumble));
    const hash = await game.page.evaluate(async () => {
      const silt = await window.silt;
      silt.restart();
      silt.step(600);
      return silt.hash();
    });
    assert.equal(hash, runNatively(jumble, 600).hash);
  });

  test("a usual level takes less than a megabyte", () => {
    assert.ok(statSync(exportPage(join(examples, "under-the-lake"))).size < 1_000_000);
  });
});
