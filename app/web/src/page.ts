import { Engine } from "./engine";
import { inflate, readGameData } from "./game_data";
(globalThis as any).engine = (async () => { const g = readGameData(); return Engine.load(await WebAssembly.compile(await inflate(g.engine)), await inflate(g.levels[0].pack)); })();
