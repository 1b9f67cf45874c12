import { device } from "../input/device";
import { keyOf, keyRowsOf, type Row } from "../input/key_names";
import type { Game } from "../play/game";
import { titleOf } from "../play/level";
import { bestOf } from "../save/progress";
import { savePlay } from "../save/saved_play";
import { fill, words } from "../words/words";
import { button, type Child, create } from "./dom";
import { plateOfObjective } from "./hud";
import { clockOf, objectivesOf, resultOf, scoreOf } from "./hud_texts";
import { Menu } from "./menu";
import type { WorldView } from "./world_view";

/** The ways out of a level. A game of one level has only the last. */
export interface Exits {
  playNext: (() => void) | null;
  showLevels: (() => void) | null;
  showAbout: () => void;
}

type Action = readonly [label: string, act: (() => void) | null];

interface Card {
  heading: string;
  content: Child[];
  /** The first is the likeliest. */
  actions: Action[];
}

function paragraph(text: string): Child {
  return text && create("p", "", text);
}

function table(className: string, rows: Row[]): Child {
  const pairs = rows.map(([name, value]) =>
    create("div", "", create("dt", "", name), create("dd", "", value)),
  );
  return rows.length > 0 && create("dl", className, ...pairs);
}

function withKey(label: string, control: "rewind" | "restart"): string {
  return device() === "touch" ? label : `${label} (${keyOf(control)})`;
}

function commonActions(game: Game, exits: Exits): Action[] {
  return [
    [words.savePlay, () => void savePlay(game)],
    [words.levels, exits.showLevels],
  ];
}

function coverCard(game: Game): Card {
  return {
    heading: titleOf(game.level.data),
    content: [paragraph(game.description.hint)],
    actions: [[words.play, () => game.proceed()]],
  };
}

function pauseCard(game: Game, exits: Exits): Card {
  const { title, hint } = game.description;
  return {
    heading: title || words.paused,
    // The level's lines and goals are here too, as long ones do not fit over the world.
    content: [
      ...[hint, ...game.status.texts].map(paragraph),
      create("div", "goals", ...objectivesOf(game).map(plateOfObjective)),
      table("keys", keyRowsOf(game)),
    ],
    actions: [
      [words.goOn, () => game.proceed()],
      [words.restart, () => game.restart()],
      ...commonActions(game, exits),
      [words.about, exits.showAbout],
    ],
  };
}

function winCard(game: Game, exits: Exits): Card {
  const { player, endTick, deaths, score } = game.status;
  const best = bestOf(game.level.data.id);
  const rows: Row[] = [[words.time, clockOf(endTick)]];
  if (player) rows.push([words.deaths, String(deaths)]);
  if (score !== null) rows.push([words.score, scoreOf(score)]);
  if (best) rows.push([words.best, resultOf(best)]);
  return {
    heading: player ? words.levelComplete : words.solved,
    content: [paragraph(game.description.title), table("results", rows)],
    actions: [
      [words.nextLevel, exits.playNext],
      [words.playAgain, () => game.restart()],
      ...commonActions(game, exits),
    ],
  };
}

function lossCard(game: Game, exits: Exits): Card {
  const { player } = game.status;
  const failed = objectivesOf(game).find(({ outcome }) => outcome === "failed");
  const rewind = (): void => {
    game.beginRewind();
    game.endRewind();
  };
  return {
    heading: player && player.health <= 0 ? words.died : words.lost,
    content: [paragraph(failed ? fill(words.notMet, failed.title) : game.description.hint)],
    actions: [
      [withKey(words.rewind, "rewind"), rewind],
      [withKey(words.restart, "restart"), () => game.restart()],
      ...commonActions(game, exits),
    ],
  };
}

function cardOf(game: Game, exits: Exits): Card | null {
  if (game.stage === "unopened") return coverCard(game);
  if (game.stage === "paused") return pauseCard(game, exits);
  if (game.stage !== "over") return null;
  return game.ending === "won" ? winCard(game, exits) : lossCard(game, exits);
}

/** After a loss, the card keeps out of the way of what has happened. */
function placeOf(game: Game, view: WorldView): string {
  if (game.stage !== "over" || game.ending === "won") return "dim";
  const { player } = game.status;
  if (!player) return "at-bottom";
  return view.positionOf(player.box).x < view.size.width / 2 ? "at-right" : "at-left";
}

/** Returns the menu that the game's stage has, if any. */
export function gameMenu(game: Game, view: WorldView, exits: Exits): Menu | null {
  const card = cardOf(game, exits);
  if (!card) return null;
  const buttons = card.actions.flatMap(([label, act]) => (act ? [button("", act, label)] : []));
  buttons[0]?.classList.add("preferred");
  const element = create(
    "div",
    `card ${game.stage}`,
    create("div", "scroll", create("h2", "", card.heading), ...card.content),
    create("div", "choices", ...buttons),
  );
  element.addEventListener("click", () => {
    if (game.stage === "unopened") game.proceed();
  });
  return new Menu(create("div", `overlay ${placeOf(game, view)}`, element), {
    label: card.heading,
    back: () => game.proceed(),
    isOfGame: true,
  });
}
