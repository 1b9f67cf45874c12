import { App } from "./app";
import { isTrap, requireFeatures, showFailure } from "./failure";
import { inflate, type LevelData, readGameData } from "./game_data";
import { device, noteDevice } from "./input/device";
import { learnLayout } from "./input/key_names";
import { type Level, loadLevel } from "./play/level";
import { remoteControlOf } from "./remote_control";
import type { Silt } from "./silt";
import { language } from "./words/words";

async function start(): Promise<Silt> {
  document.documentElement.lang = language;
  requireFeatures();
  noteDevice(device());
  void learnLayout();
  const data = readGameData();
  const module = await WebAssembly.compile(await inflate(data.engine));
  const load = (level: LevelData): Promise<Level> => loadLevel(module, data, level);
  const [first] = data.levels;
  if (!first) throw new Error("the page has no level");
  return remoteControlOf(new App(data, await load(first), load));
}

// A key or a click may run the module too, outside any frame.
addEventListener("error", ({ error }) => {
  if (isTrap(error)) showFailure(error);
});
addEventListener("unhandledrejection", ({ reason }) => {
  if (isTrap(reason)) showFailure(reason);
});

window.silt = start();
window.silt.catch(showFailure);
