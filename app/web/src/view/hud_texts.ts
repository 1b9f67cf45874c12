import { ticksPerSecond } from "../engine";
import { device } from "../input/device";
import { keyOf } from "../input/key_names";
import type { Game } from "../play/game";
import { colourOf } from "../play/level";
import type { Goal, Progress } from "../reports";
import type { Result } from "../save/progress";
import { fill, words } from "../words/words";

export interface Objective {
  title: string;
  outcome: Progress["outcome"];
  /** How far it has come, and the time that is left. */
  progress: string;
}

export interface Supply {
  name: string;
  left: number | null;
  colour: string;
  isChosen: boolean;
}

const ticksOfIntroduction = 6 * ticksPerSecond;

function minutesOf(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

export function clockOf(ticks: number): string {
  const tenths = Math.floor((ticks * 10) / ticksPerSecond);
  return `${minutesOf(Math.floor(tenths / 10))}.${tenths % 10}`;
}

export function scoreOf(score: number): string {
  return `${score} / 1000`;
}

export function resultOf({ ticks, score }: Result): string {
  return score === null ? clockOf(ticks) : scoreOf(score);
}

function readingOf({ atLeast, atMost }: Goal, value: number): string {
  const rounded = Math.round(value * 10) / 10;
  if (atLeast !== null) return `${rounded} / ${atLeast}${atMost === null ? "" : `–${atMost}`}`;
  return atMost === null ? "" : fill(words.atMost, rounded, atMost);
}

function progressOf(game: Game, goal: Goal, value: number | null): string {
  const parts = value === null ? [] : [readingOf(goal, value)];
  if (goal.last !== null && game.ending === "open") {
    const seconds = Math.ceil(Math.max(goal.last - game.status.tick, 0) / ticksPerSecond);
    parts.push(fill(goal.mustHold ? words.holdFor : words.timeLeft, minutesOf(seconds)));
  }
  return parts.filter(Boolean).join(" · ");
}

export function objectivesOf(game: Game): Objective[] {
  if (game.isSandbox) return [];
  const { goals, pickupsTaken, pickupsWanted } = game.status;
  const objectives = goals.map(({ outcome, value }, index): Objective => {
    const goal = game.description.goals[index];
    const progress = goal && outcome === "open" ? progressOf(game, goal, value) : "";
    return { title: game.level.data.goals[index] ?? "", outcome, progress };
  });
  if (pickupsWanted > 0)
    objectives.push({
      title: fill(words.collected, pickupsTaken, pickupsWanted),
      outcome: pickupsTaken === pickupsWanted ? "met" : "open",
      progress: "",
    });
  return objectives;
}

export function toolsOf({ status: { player }, level }: Game): Supply[] {
  return (player?.tools ?? []).map(({ kind, material: id, left }, index) => {
    const material = level.materials.get(id);
    return {
      name: fill(words[kind], material?.name ?? ""),
      left,
      colour: colourOf(material),
      isChosen: index === player?.chosenTool,
    };
  });
}

/** Returns how opaque the title and the hint are. */
export function introductionOf(game: Game): number {
  if (!game.isLive) return 0;
  // A puzzle's time may stand still, so the title makes way for the solver instead.
  const isPointedAt = game.pointer !== null && game.pointer.y < game.description.height / 5;
  if (game.takesStrokes && (isPointedAt || game.canUndo)) return 0;
  return Math.min(Math.max((ticksOfIntroduction - game.status.tick) / 40, 0), 1);
}

export function promptOf({ description }: Game): string {
  if (!description.hasPlayer) return words.clickToPull;
  return device() === "touch" ? words.use : fill(words.pull, keyOf("use"));
}

/** Says what the game is doing, or is waiting for. */
export function noticeOf(game: Game): string {
  const hasBar = game.isSandbox || game.puzzle !== null;
  if (game.stage === "rewinding") return words.rewinding;
  if (game.stage === "waiting" && !hasBar) return words.moveToGoOn;
  if (game.stage !== "running") return "";
  if (game.isFast) return fill(words.fasterNotice, keyOf("faster"));
  const { player, tick } = game.status;
  if (player && player.health <= 0) return fill(words.holdToRewind, keyOf("rewind"));
  const isNew = tick < ticksOfIntroduction && !hasBar && device() !== "touch";
  return isNew ? fill(words.pauseNotice, keyOf("pause")) : "";
}
