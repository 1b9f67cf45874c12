// Plays each bundled level in a real page, by the real clock, and prints how well it keeps up. Run it
// on one core, as `./dev bench` does.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { browserSuite, openGame } from "./support/browser";
import { cli, exportPage, type Report, runNatively } from "./support/cli";
import { exampleNames, examples } from "./support/examples";

interface Held {
  ticks: [number, number];
  buttons?: string[];
  aim?: [number, number];
}

interface Watch {
  take: Held[];
  ticks: number;
  pictures: number;
  stepMilliseconds: number;
}

declare global {
  interface Window {
    watch: Watch;
  }
}

/** A page takes input only from a player, so this hands the solution straight to its module. */
function interceptModule(): void {
  const names = ["left", "right", "up", "down", "jump", "use", "tool", "next"];
  const watch: Watch = (window.watch = { take: [], ticks: 0, pictures: 0, stepMilliseconds: 0 });
  const instantiate = async (
    module: WebAssembly.Module,
    imports: WebAssembly.Imports,
  ): Promise<unknown> => {
    const exports = (await Promise.resolve(new WebAssembly.Instance(module, imports))).exports;
    const { step, draw } = exports as Record<"step" | "draw", (...numbers: number[]) => void>;
    const steer = (): void => {
      const held = watch.take.find(
        ({ ticks }) => ticks[0] <= watch.ticks && watch.ticks <= ticks[1],
      );
      const bits = (held?.buttons ?? []).reduce((sum, name) => sum | (1 << names.indexOf(name)), 0);
      const start = performance.now();
      step(bits, held?.aim ? 1 : 0, ...(held?.aim ?? [0, 0]));
      watch.stepMilliseconds += performance.now() - start;
      ++watch.ticks;
    };
    const count = (width: number, height: number): void => {
      draw(width, height);
      ++watch.pictures;
    };
    return { exports: { ...exports, step: steer, draw: count } };
  };
  Object.assign(WebAssembly, { instantiate });
}

browserSuite("the levels", () => {
  for (const name of exampleNames()) {
    const folder = join(examples, name);
    const scene = JSON.parse(readFileSync(join(folder, "scene.json"), "utf8")) as {
      level?: { puzzle?: unknown };
      run?: { take: string };
    };
    if (!scene.level || !scene.run) continue;
    const take = JSON.parse(readFileSync(join(folder, scene.run.take), "utf8")) as Held[];
    const isPuzzle = scene.level.puzzle !== undefined;

    test(name, async () => {
      const checked = JSON.parse(cli("check", folder, "--json")) as { scenes: [{ ticks: number }] };
      // A puzzle runs without its strokes, until that loses it.
      const end = isPuzzle ? 400 : checked.scenes[0].ticks;
      const { page } = await openGame(exportPage(folder), {
        viewport: { width: 1280, height: 720 },
        hasRealClock: true,
        prepare: interceptModule,
      });
      const result = await page.evaluate(
        async (given) => {
          const silt = await window.silt;
          silt.restart();
          Object.assign(window.watch, {
            take: given.take,
            ticks: 0,
            pictures: 0,
            stepMilliseconds: 0,
          });
          silt.resume();
          const start = performance.now();
          let slowest = Infinity;
          while (silt.tick() < given.end) {
            const [then, tick] = [performance.now(), silt.tick()];
            await new Promise((resolve) =>
              setTimeout(resolve, Math.min(1000, (given.end - tick) * 17)),
            );
            if (silt.tick() < given.end - 1)
              slowest = Math.min(
                slowest,
                ((silt.tick() - tick) * 1000) / (performance.now() - then),
              );
          }
          silt.pause();
          const seconds = (performance.now() - start) / 1000;
          return {
            seconds,
            slowest,
            ticks: silt.tick(),
            pictures: window.watch.pictures,
            stepMilliseconds: window.watch.stepMilliseconds,
            hash: silt.hash(),
          };
        },
        { take: isPuzzle ? [] : take, end },
      );
      const rate = (count: number): string => (count / result.seconds).toFixed(1);
      const compare = (native: Report): string =>
        `; steps take ${(result.stepMilliseconds / native.step_cpu_ms).toFixed(2)} times as long as natively, ` +
        (result.hash === native.hash ? "with the same hash" : "with ANOTHER HASH");
      const verdict = isPuzzle ? "" : compare(runNatively(folder, result.ticks));
      console.log(
        `${name}: ${rate(result.ticks)} ticks a second (${result.slowest.toFixed(0)} in the slowest), ` +
          `${rate(result.pictures)} pictures${verdict}`,
      );
    });
  }
});
