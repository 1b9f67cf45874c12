import assert from "node:assert/strict";
import { test } from "node:test";
import { browserSuite, openGame, openTab, type Options, phone } from "./support/browser";
import { exportPage } from "./support/cli";
import { corridor, player, puzzle, sandbox, scene } from "./support/scenes";

const hostile = `</script><img src=x onerror="alert(1)"><b id=evil>&amp; $& %1 /*SILT_GAME*/`;

const lacks: [RegExp, Options][] = [
  [/needs JavaScript/, { javaScriptEnabled: false }],
  [/lacks WebAssembly\./, { prepare: () => Reflect.deleteProperty(window, "WebAssembly") }],
  [/lacks WebAssembly SIMD/, { prepare: () => (WebAssembly.validate = () => false) }],
  [/lacks Decompression/, { prepare: () => Reflect.deleteProperty(window, "DecompressionStream") }],
];

browserSuite("screens", () => {
  test("several levels have a menu, which remembers what is won", async () => {
    const game = await openGame(exportPage(corridor(), puzzle(), sandbox(), "--title", "Three"));
    assert.equal(await game.page.title(), "Three");
    await game.expectText(".level-menu header", /Three\s+0 of 2 done/);
    await game.runFrames(10);
    assert.equal(await game.tick(), 0);
    await game.button(/Corridor/).click();
    await game.page.locator(".level-menu").waitFor({ state: "detached" });
    await game.holdKey("ArrowRight", 200);
    await game.button("Next Level").click();
    await game.button("Start").waitFor();

    await game.page.reload();
    await game.expectText(".level-menu header p", "1 of 2 done");
    await game.expectText(".tile:has(.mark)", /Corridor[^]*Best: 0:01\.\d/);
    await game.expectText(".tile:focus b", "Fill the bin");
    await game.button("About").click();
    await game.expectText(".notices", /GNU GENERAL PUBLIC LICENSE/);
    await game.page.keyboard.press("Escape");
    await game.expectText(":focus", "About");
  });

  test("whatever a level says stays text", async () => {
    const level = scene("hostile", {
      level: { title: hostile, hint: hostile },
      extends: "built-in",
      materials: [{ id: "goo", inherits: "water", name: hostile }],
      objects: {
        items: [
          { ...player, tools: [{ tool: "spray", material: "goo" }] },
          { type: "text", name: "Sign", box: [0, 60, 40, 30], text: hostile },
        ],
      },
      goals: [{ name: hostile, material: "sand", at_least: 1, by: 600 }],
    });
    const game = await openGame(exportPage(level, corridor(), "--title", hostile));
    assert.equal(await game.page.title(), hostile);
    await game.expectText(".level-menu h1", hostile);
    await game.expectText(".tile b", hostile);
    await game.page.evaluate(async () => (await window.silt).resume());
    await game.runFrames(5);
    for (const selector of [".introduction h1", ".introduction p", ".lines"])
      await game.expectText(selector, hostile);
    await game.expectText(".tool.chosen", `Spray: ${hostile}`);
    assert.ok((await game.page.locator(".objective").innerText()).startsWith(hostile));
    await game.page.keyboard.press("KeyP");
    await game.expectText(".card h2", hostile);
    assert.equal(await game.page.locator("#evil, img").count(), 0);
  });

  test("a long title leaves the buttons on a phone's screen", async () => {
    const game = await openGame(exportPage(corridor("W".repeat(900))), phone);
    await game.button("Pause").tap();
    for (const part of [".card", ".choices"]) {
      const box = await game.page.locator(part).boundingBox();
      assert.ok(box && box.x >= 0 && box.y >= 0);
      assert.ok(box.x + box.width <= phone.viewport.width);
      assert.ok(box.y + box.height <= phone.viewport.height);
    }
  });

  test("the words and the materials follow the browser's language", async () => {
    const page = exportPage(sandbox());
    for (const [locale, language, undo, water] of [
      ["de-AT", "de", "Rückgängig", "Wasser"],
      ["es-MX", "es", "Deshacer", "Agua"],
      ["zh-CN", "zh", "撤销", "水"],
      ["fi-FI", "en", "Undo", "Water"],
    ] as const) {
      const game = await openGame(page, { locale });
      assert.equal(await game.page.locator("html").getAttribute("lang"), language);
      assert.ok(await game.button(undo).isVisible());
      assert.ok(await game.button(water).isVisible());
    }
  });

  test("a browser that lacks something says what", async () => {
    const page = exportPage(sandbox());
    for (const [message, options] of lacks) {
      const tab = await openTab(page, options);
      assert.match(await tab.locator(".failure").innerText(), message);
    }
  });

  test("a trap ends the game with a message", async () => {
    const game = await openGame(exportPage(sandbox()));
    await game.page.evaluate(() => {
      TextDecoder.prototype.decode = () => {
        throw new WebAssembly.RuntimeError("unreachable");
      };
    });
    await game.runFrames(2);
    await game.expectText(".failure", /memory has run out/);
  });
});
