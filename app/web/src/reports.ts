// What the module tells the page. `module/reports.cpp` gives these answers.

export interface Point {
  x: number;
  y: number;
}

export interface Box extends Point {
  width: number;
  height: number;
}

export interface Material {
  id: string;
  name: string;
  category: string;
  /** As 0xRRGGBB. */
  colour: number;
  phase: "fixed" | "powder" | "liquid" | "gas";
}

export interface Allowance {
  tool: "paint" | "erase" | "heat" | "cool";
  /** An id. It is empty for a tool that works on anything. */
  material: string;
  amount: number;
}

export interface Puzzle {
  when: "before" | "during" | "always";
  allowances: Allowance[];
  /** Without any, the solver may act everywhere. */
  regions: Box[];
}

export interface Goal {
  atLeast: number | null;
  atMost: number | null;
  /** The last tick at which it is judged. */
  last: number | null;
  mustHold: boolean;
}

export interface Description {
  width: number;
  height: number;
  title: string;
  hint: string;
  hasPlayer: boolean;
  puzzle: Puzzle | null;
  materials: Material[];
  goals: Goal[];
}

export interface Tool {
  kind: "dig" | "throw" | "spray";
  material: string;
  left: number | null;
}

export interface Player {
  box: Box;
  /** These two are shares of the whole. */
  health: number;
  breath: number;
  tools: Tool[];
  chosenTool: number;
}

export interface Progress {
  outcome: "open" | "met" | "failed";
  value: number | null;
}

export interface Status {
  tick: number;
  ending: "open" | "won" | "lost";
  endTick: number;
  deaths: number;
  /** Out of 1000, for a puzzle that is won. */
  score: number | null;
  player: Player | null;
  /** The cells that are used of each allowance. */
  spent: number[];
  goals: Progress[];
  pickupsTaken: number;
  pickupsWanted: number;
  texts: string[];
  /** The one that the player can reach or, without a player, that is under the pointer. */
  lever: Box | null;
  canUndo: boolean;
}

/** Spans are a row, a first column and a length each. An ink of "empty" erases. */
export type Dab = { tick: number; spans: number[] } & (
  { move: number } | { ink: string; mode: "fill" | "replace" }
);

export interface Take {
  inputs: { first: number; last: number; buttons: number; aim: Point | null }[];
  dabs: Dab[];
}
