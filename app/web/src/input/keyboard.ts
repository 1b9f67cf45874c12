import type { Menu } from "../view/menu";
import type { Audience } from "./audience";
import type { Control, Controls } from "./controls";
import { noteDevice } from "./device";
import { isDirection, wayOf } from "./directions";

/** Keys go by their place, so that W, A, S and D lie together in any layout. */
const bindings: Partial<Record<string, Control>> = {
  ArrowLeft: "left",
  KeyA: "left",
  ArrowRight: "right",
  KeyD: "right",
  ArrowUp: "up",
  KeyW: "up",
  ArrowDown: "down",
  KeyS: "down",
  KeyZ: "jump",
  // A German keyboard has its Z here.
  KeyY: "jump",
  Space: "jump",
  KeyE: "use",
  KeyX: "tool",
  KeyQ: "next",
  Backspace: "rewind",
  KeyR: "restart",
  KeyP: "pause",
  Escape: "pause",
  KeyF: "faster",
  Enter: "start",
  NumpadEnter: "start",
  BracketLeft: "smaller",
  BracketRight: "larger",
};

/** These would scroll the page around an iframe. */
const scrolling = /^(Arrow|Page|Home$|End$|Space$)/;
const pressingButtons = /^(Space|Enter|NumpadEnter)$/;
const cursorPace = 0.4;

export function listenToKeyboard(audience: Audience): void {
  addEventListener("keydown", (event) => {
    noteDevice("keyboard");
    if (isUndo(event)) {
      event.preventDefault();
      if (!audience.menu) audience.controls.tap("undo");
      return;
    }
    if (event.ctrlKey || event.metaKey) return;
    // A key that is still down from the game must not press a button of a menu.
    const isOnButton = event.target instanceof HTMLButtonElement;
    if (isOnButton && pressingButtons.test(event.code) && !event.repeat && !event.altKey) return;
    const control = bindings[event.code];
    const isOurs = control && (!event.altKey || isDirection(control) || control === "start");
    if (isOurs || scrolling.test(event.code)) event.preventDefault();
    if (audience.menu) workMenu(event, control, audience.menu, audience.controls);
    else if (!event.repeat) play(event, isOurs ? control : undefined, audience.controls);
  });
  addEventListener("keyup", (event) => audience.controls.release(event.code));
}

/** A shortcut goes by its letter, unless the layout has no Latin ones. */
function isUndo({ ctrlKey, metaKey, shiftKey, key, code }: KeyboardEvent): boolean {
  const isZ = /^[a-z]$/i.test(key) ? key.toLowerCase() === "z" : code === "KeyZ";
  return (ctrlKey || metaKey) && !shiftKey && isZ;
}

function workMenu(
  { code, repeat }: KeyboardEvent,
  control: Control | undefined,
  menu: Menu,
  controls: Controls,
): void {
  if (isDirection(control)) {
    if (!repeat || !menu.isOfGame) menu.move(control);
  } else if (code === "PageUp" || code === "PageDown") {
    menu.scroll(code === "PageUp" ? -1 : 1);
  } else if (!repeat) {
    if (code === "Escape") menu.goBack();
    else if (pressingButtons.test(code)) menu.activate();
    else if (control && menu.letsThrough(control)) controls.press(code, control);
  }
}

function play(
  { code, altKey }: KeyboardEvent,
  control: Control | undefined,
  controls: Controls,
): void {
  const { hasPlayer } = controls.game.description;
  const digit = /^(?:Digit|Numpad)([1-8])$/.exec(code);
  if (digit) {
    controls.brush.choose(Number(digit[1]) - 1);
  } else if (isDirection(control) && (altKey || !hasPlayer)) {
    const { x, y } = wayOf[control];
    controls.pointer.steer(code, { x: x * cursorPace, y: y * cursorPace });
  } else if (control === "start" && altKey) {
    controls.press(code, "point");
  } else if (control) {
    const withoutPlayer = { jump: "point", tool: "point", use: "point", next: "nextInk" } as const;
    const replacements: Partial<Record<Control, Control>> = hasPlayer ? {} : withoutPlayer;
    controls.press(code, replacements[control] ?? control);
  }
}
