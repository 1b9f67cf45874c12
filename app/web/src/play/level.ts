import { Engine } from "../engine";
import { type GameData, inflate, type LevelData } from "../game_data";
import type { Material } from "../reports";
import { language } from "../words/words";

export interface Level {
  data: LevelData;
  engine: Engine;
  /** By their ids, with their names and categories in the player's language. */
  materials: ReadonlyMap<string, Material>;
  /** The materials that it offers as a sandbox. */
  palette: Material[];
}

export async function loadLevel(
  module: WebAssembly.Module,
  game: GameData,
  data: LevelData,
): Promise<Level> {
  const engine = await Engine.load(module, await inflate(data.pack));
  const translations = new Map(language === "en" ? [] : game.materialWords[language]);
  const translated = (text: string): string => translations.get(text) ?? text;
  const all = engine.description.materials.map((material) => ({
    ...material,
    name: translated(material.name),
    category: translated(material.category),
  }));
  const materials = new Map(all.map((material) => [material.id, material]));
  const chosen = [...new Set(game.palette)].flatMap((id) => materials.get(id) ?? []);
  return { data, engine, materials, palette: game.palette.length > 0 ? chosen : all };
}

export function titleOf(level: LevelData): string {
  return level.title || level.name;
}

export function colourOf(material: Material | undefined): string {
  return `#${(material?.colour ?? 0xc8ccd6).toString(16).padStart(6, "0")}`;
}
