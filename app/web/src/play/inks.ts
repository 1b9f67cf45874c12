import type { Allowance, Material } from "../reports";
import { fill, words } from "../words/words";
import { colourOf, type Level } from "./level";

/** Something that the brush can put down. */
export type Ink = { name: string; colour: string } & (
  | { kind: "allowance"; index: number; amount: number }
  | { kind: "material"; index: number; id: string }
  | { kind: "eraser" }
);

const toolColours = { erase: "transparent", heat: "#ff783c", cool: "#82d2ff" };
const favourites = ["sand", "water", "wall", "wood", "fire", "lava", "oil"];

export function inkOfAllowance(level: Level, allowance: Allowance, index: number): Ink {
  const { tool, amount } = allowance;
  const material = level.materials.get(allowance.material);
  const ink = { kind: "allowance", index, amount } as const;
  if (tool === "paint")
    return { ...ink, name: material?.name ?? words.erase, colour: colourOf(material) };
  const name = material ? fill(words.pair, words[tool], material.name) : words[tool];
  return { ...ink, name, colour: toolColours[tool] };
}

export function inkOfMaterial(level: Level, material: Material): Ink {
  const index = level.engine.description.materials.findIndex(({ id }) => id === material.id);
  return {
    kind: "material",
    index,
    id: material.id,
    name: material.name,
    colour: colourOf(material),
  };
}

/** Returns what a sandbox has at hand at first: a few materials, and the eraser. */
export function firstInksOfSandbox(level: Level): Ink[] {
  const { palette } = level;
  const known = favourites.flatMap((id) => palette.filter((material) => material.id === id));
  const materials = palette.length > favourites.length ? new Set([...known, ...palette]) : palette;
  return [
    ...[...materials].slice(0, favourites.length).map((each) => inkOfMaterial(level, each)),
    { kind: "eraser", name: words.erase, colour: toolColours.erase },
  ];
}
