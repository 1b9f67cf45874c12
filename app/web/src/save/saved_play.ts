import { type ButtonName, buttonNames } from "../engine";
import { bytesOf } from "../game_data";
import type { Game } from "../play/game";
import type { Dab, Take } from "../reports";
import { withFile } from "./zip";

/** An entry of a take, as `docs/file-format.md` has it. */
type Entry = { ticks: [first: number, last: number] } & (
  { buttons: ButtonName[]; aim?: [number, number] } | Omit<Dab, "tick">
);

function entryOfDab({ tick, ...edit }: Dab): Entry {
  return { ticks: [tick, tick], ...edit };
}

function entryOfInput({ first, last, buttons, aim }: Take["inputs"][number], end: number): Entry {
  return {
    ticks: [first, Math.min(last, end - 1)],
    buttons: buttonNames.filter((_, bit) => buttons & (1 << bit)),
    ...(aim && { aim: [aim.x, aim.y] }),
  };
}

/** Returns the play so far, which ends at the win if there is one. */
function takeOf(game: Game): Entry[] {
  const isWon = game.ending === "won";
  const end = isWon ? game.status.endTick : game.status.tick;
  const { inputs, dabs } = game.engine.take();
  const entries = [
    ...dabs.filter(({ tick }) => !isWon || tick < end).map(entryOfDab),
    ...inputs.filter(({ first }) => first < end).map((input) => entryOfInput(input, end)),
  ];
  // An empty input tells how long the play was, but only a level takes inputs.
  const { hasPlayer, puzzle } = game.description;
  if ((hasPlayer || puzzle) && end > 0 && entries.every(({ ticks }) => ticks[1] < end - 1))
    entries.push({ ticks: [end - 1, end - 1], buttons: [] });
  return entries.sort((one, other) => one.ticks[0] - other.ticks[0]);
}

/** Hands the play to the browser as a `.silt` file to download. */
export async function savePlay(game: Game): Promise<void> {
  const { scene, takeName, name } = game.level.data;
  const file = await withFile(bytesOf(scene), takeName, JSON.stringify(takeOf(game)));
  const link = document.createElement("a");
  link.href = URL.createObjectURL(file);
  link.download = `${name}-play.silt`;
  link.click();
  // Safari reads the file only once the player has agreed to the download.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
