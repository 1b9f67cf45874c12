// What the exporter, `core/publish/web_page.cpp`, puts into the page.

export interface LevelData {
  /** It changes whenever the level does. */
  id: string;
  /** The name of the level's file, for where it has no title. */
  name: string;
  title: string;
  isSandbox: boolean;
  /** A title for each goal of the `Description`. */
  goals: string[];
  /** The pack, gzipped and in base64. */
  pack: string;
  /** A ZIP archive in base64. With a take added as `takeName`, it is a `.silt` file. */
  scene: string;
  takeName: string;
  /** A PNG picture in base64. It is empty if the game has only one level. */
  thumbnail: string;
}

export interface GameData {
  /** If it is empty, that of the first level stands in. */
  title: string;
  /** The ids of the materials that a sandbox offers. If it is empty, it offers all. */
  palette: string[];
  /** Pairs of a material's name or category and its translation. */
  materialWords: Record<"de" | "es" | "zh", [string, string][]>;
  /** The licences of the code in the page, gzipped and in base64. */
  notices: string;
  /** The WebAssembly module, gzipped and in base64. */
  engine: string;
  levels: LevelData[];
}

export function readGameData(): GameData {
  return JSON.parse(document.getElementById("game")?.textContent ?? "") as GameData;
}

export function bytesOf(base64: string): Uint8Array<ArrayBuffer> {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; ++index) bytes[index] = text.charCodeAt(index);
  return bytes;
}

export function inflate(base64: string): Promise<ArrayBuffer> {
  const stream = new Blob([bytesOf(base64)]).stream().pipeThrough(new DecompressionStream("gzip"));
  return new Response(stream).arrayBuffer();
}
