import type { LevelData } from "../game_data";
import { titleOf } from "../play/level";
import { bestOf } from "../save/progress";
import { fill, words } from "../words/words";
import { button, create, labelled } from "./dom";
import { resultOf } from "./hud_texts";
import { icon } from "./icons";
import { Menu } from "./menu";
import { fullScreenButton } from "./toolbar";

export interface LevelMenuActions {
  play: (level: LevelData) => void;
  showAbout: () => void;
  /** There is no way back until a level has been opened. */
  back?: (() => void) | undefined;
}

function tileOf(level: LevelData, number: number, play: () => void): HTMLElement {
  const best = bestOf(level.id);
  const picture = create("img", "");
  picture.src = `data:image/png;base64,${level.thumbnail}`;
  picture.alt = "";
  const mark = best && labelled(create("span", "mark", icon("met")), words.done);
  mark?.setAttribute("role", "img");
  const kind = level.isSandbox ? words.sandbox : `${words.level} ${number}`;
  const facts = create(
    "small",
    "",
    create("span", "", kind),
    best && create("span", "best", fill(words.pair, words.best, resultOf(best))),
  );
  return button("tile", play, picture, mark, create("b", "", titleOf(level)), facts);
}

export function levelMenu(title: string, levels: LevelData[], actions: LevelMenuActions): Menu {
  const winnable = levels.filter((level) => !level.isSandbox);
  const open = winnable.filter((level) => !bestOf(level.id));
  const tiles = levels.map((level) => {
    const tile = tileOf(level, winnable.indexOf(level) + 1, () => actions.play(level));
    tile.classList.toggle("preferred", level === (open[0] ?? levels[0]));
    return tile;
  });
  const count = fill(words.doneCount, winnable.length - open.length, winnable.length);
  const content = create(
    "div",
    "scroll",
    create("header", "", create("h1", "", title), winnable.length > 0 && create("p", "", count)),
    create("div", "tiles", ...tiles),
    create(
      "footer",
      "row",
      actions.back ? button("", actions.back, words.back) : null,
      button("", actions.showAbout, words.about),
      fullScreenButton(),
    ),
  );
  return new Menu(create("div", "level-menu", content), {
    label: words.levels,
    back: actions.back,
  });
}
