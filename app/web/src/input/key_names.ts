import type { Game } from "../play/game";
import { fill, words } from "../words/words";
import { device } from "./device";

export type Row = readonly [name: string, value: string];

interface KeyboardWithLayout {
  keyboard?: { getLayoutMap(): Promise<ReadonlyMap<string, string>> };
}

let layout: ReadonlyMap<string, string> | undefined;

/** Asks what is printed on the keys. Few browsers tell, and none inside a frame. */
export async function learnLayout(): Promise<void> {
  const { keyboard } = navigator as KeyboardWithLayout;
  layout = await keyboard?.getLayoutMap().catch(() => undefined);
}

function printed(code: string, usual: string): string {
  return layout?.get(code)?.toUpperCase() ?? usual;
}

function letter(usual: string): string {
  return printed(`Key${usual}`, usual);
}

/** Returns what to press, on the device that is in use. */
export function keyOf(control: "use" | "rewind" | "restart" | "pause" | "faster"): string {
  const [key, padButton, picture] = {
    use: [letter("E"), "B", ""],
    rewind: [words.backspace, "LB", "◀◀"],
    restart: [letter("R"), "Back", ""],
    pause: [letter("P"), "Start", ""],
    faster: [letter("F"), "RB", "▶▶"],
  }[control];
  return { keyboard: key, gamepad: padButton, touch: picture }[device()] ?? "";
}

function steeringRows(): Row[] {
  if (device() === "gamepad")
    return [
      [words.steer, words.leftStick],
      [words.jump, "A"],
      [words.use, "B"],
      [words.tool, "X"],
      [words.next, "Y"],
    ];
  return [
    [words.left, `← / ${letter("A")}`],
    [words.right, `→ / ${letter("D")}`],
    [words.up, `↑ / ${letter("W")}`],
    [words.down, `↓ / ${letter("S")}`],
    [words.jump, `${letter("Z")} / ${words.space}`],
    [words.use, letter("E")],
    [words.tool, fill(words.orClick, letter("X"))],
    [words.next, letter("Q")],
  ];
}

function brushRows(hasPlayer: boolean): Row[] {
  if (device() === "gamepad")
    return [
      [words.moveBrush, hasPlayer ? words.rightStick : words.leftStick],
      [words.paint, hasPlayer ? "RT" : "A"],
      [words.chooseBrush, hasPlayer ? "R3" : "Y"],
      [words.brushSize, "LT"],
      [words.undo, hasPlayer ? "L3" : "B"],
      ...(hasPlayer ? [] : [[words.start, "X"] as const]),
    ];
  return [
    [words.moveBrush, hasPlayer ? "Alt + ← ↑ ↓ →" : "← ↑ ↓ →"],
    [words.paint, fill(words.orClick, hasPlayer ? `Alt+${words.enter}` : words.space)],
    [words.chooseBrush, "1 – 8"],
    [words.brushSize, `${printed("BracketLeft", "[")} / ${printed("BracketRight", "]")}`],
    [words.undo, `${words.control}+Z`],
    [words.start, words.enter],
  ];
}

/** Lists the controls of a game. Those of a touch screen are on show anyway. */
export function keyRowsOf({ description: { hasPlayer }, hasBrush }: Game): Row[] {
  if (device() === "touch") return [];
  return [
    ...(hasPlayer ? steeringRows() : []),
    ...(hasBrush ? brushRows(hasPlayer) : []),
    [words.holdRewind, keyOf("rewind")],
    [words.restart, keyOf("restart")],
    [words.pause, keyOf("pause")],
    [words.faster, keyOf("faster")],
  ];
}
