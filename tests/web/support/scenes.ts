import { scratchFile } from "./cli";

export const size = { width: 160, height: 90 };

export function scene(name: string, keys: object): string {
  const common = { format: "silt-scene", version: 1, kind: "cells" };
  const json = { ...common, size: [size.width, size.height], ...keys };
  return scratchFile(`${name}.json`, JSON.stringify(json));
}

export const player = { type: "player", name: "Player", box: [8, 74, 6, 16] };

/** Holding Right wins it, however late the key comes. */
export function corridor(title = "Corridor"): string {
  const exit = { type: "exit", name: "Exit", box: [140, 60, 20, 30] };
  return scene("corridor", {
    level: { title, hint: "Run to the right." },
    objects: { items: [player, exit] },
  });
}

/** The exit opens by a lever at the start, and a trap lies at the far end. */
export function leverRoom(): string {
  const tools = [{ tool: "spray", material: "water", amount: 500 }, { tool: "dig" }];
  return scene("lever-room", {
    level: { title: "Lever room" },
    objects: {
      items: [
        { ...player, tools },
        { type: "lever", name: "Lever", box: [8, 80, 6, 10] },
        { type: "exit", name: "Exit", box: [70, 20, 10, 70], inputs: ["Lever"] },
        { type: "zone", name: "Trap", box: [145, 20, 15, 70] },
        { type: "lose", name: "Loss", box: [0, 0, 4, 4], inputs: ["Trap"] },
      ],
    },
  });
}

/** Sand that is put into the left half of the region solves it. */
export function puzzle(): string {
  const allows = [
    { tool: "paint", material: "wall", amount: 100 },
    { tool: "paint", material: "sand", amount: 400 },
  ];
  return scene("puzzle", {
    level: { title: "Fill the bin", puzzle: { when: "before", allows } },
    objects: { items: [{ type: "region", name: "Reach", box: [20, 30, 120, 30] }] },
    probes: [{ name: "Bin", measures: "amount", material: "sand", from: [0, 80], to: [80, 90] }],
    goals: [{ name: "The bin fills", probe: "Bin", at_least: 10, by: 120 }],
  });
}

export function sandbox(keys: object = {}): string {
  const tap = { type: "emitter", name: "Tap", box: [140, 4, 4, 2], material: "oil", rate: 1 };
  return scene("sandbox", { objects: { items: [tap] }, ...keys });
}
