import type { Point } from "../reports";
import type { Menu } from "../view/menu";
import type { Audience } from "./audience";
import type { Control } from "./controls";
import { noteDevice } from "./device";
import { directions, directionsOf, isDirection, wayOf } from "./directions";

/** The buttons of the standard layout, in its order. */
// prettier-ignore
const padButtons = [
  "A", "B", "X", "Y", "LB", "RB", "LT", "RT", "Back", "Start", "L3", "R3",
  "up", "down", "left", "right",
] as const;
type PadButton = (typeof padButtons)[number];
type Bindings = Partial<Record<PadButton, Control>>;

const always: Bindings = {
  LB: "rewind",
  RB: "faster",
  LT: "nextSize",
  RT: "point",
  Back: "restart",
  Start: "pause",
  L3: "undo",
  R3: "nextInk",
};
const withPlayer: Bindings = { ...always, A: "jump", B: "use", X: "tool", Y: "next" };
const withoutPlayer: Bindings = { ...always, A: "point", B: "undo", X: "start", Y: "nextInk" };

const deadZones = { steering: 0.4, cursor: 0.15 };
const crossPace = 0.3;
const repeatMs = { first: 400, later: 110 };

/** All the gamepads count as one. */
interface Reading {
  buttons: Set<PadButton>;
  left: Point;
  right: Point;
}

function connectedPads(): Gamepad[] {
  try {
    return navigator.getGamepads().filter((pad) => pad !== null);
  } catch {
    // A frame may be denied them, and a page that is not secure may lack the function.
    return [];
  }
}

function read(pads: Gamepad[]): Reading {
  const stickAt = (axis: number): Point =>
    pads
      .map(({ axes }) => ({ x: axes[axis] ?? 0, y: axes[axis + 1] ?? 0 }))
      .find(({ x, y }) => Math.hypot(x, y) > deadZones.cursor) ?? { x: 0, y: 0 };
  const isPressed = (index: number): boolean => pads.some((pad) => pad.buttons[index]?.pressed);
  const buttons = new Set(padButtons.filter((_, index) => isPressed(index)));
  return { buttons, left: stickAt(0), right: stickAt(2) };
}

/** A small push moves the cursor slowly enough to hit a single cell. */
function cursorPushOf({ buttons, left, right }: Reading, hasPlayer: boolean): Point | null {
  const push = { x: 0, y: 0 };
  const add = (way: Point, pace: number): void => {
    push.x += way.x * pace;
    push.y += way.y * pace;
  };
  for (const stick of hasPlayer ? [right] : [left, right]) add(stick, Math.hypot(stick.x, stick.y));
  for (const direction of directions)
    if (!hasPlayer && buttons.has(direction)) add(wayOf[direction], crossPace);
  return push.x === 0 && push.y === 0 ? null : push;
}

export class Gamepads {
  private down = new Set<PadButton>();
  private nextRepeat = 0;

  constructor(private readonly audience: Audience) {}

  poll(now: number): void {
    const { controls, menu } = this.audience;
    const { hasPlayer } = controls.game.description;
    const reading = read(document.hasFocus() ? connectedPads() : []);
    const push = cursorPushOf(reading, hasPlayer);
    controls.pointer.steer("pad", menu ? null : push);

    const before = this.down;
    this.down = new Set([...reading.buttons, ...directionsOf(reading.left, deadZones.steering)]);
    if (push || this.down.size > 0) noteDevice("gamepad");
    for (const button of before) if (!this.down.has(button)) controls.release(`pad ${button}`);
    for (const button of this.down) {
      if (!before.has(button)) {
        this.nextRepeat = now + repeatMs.first;
        this.press(button, menu, hasPlayer);
      } else if (menu && !menu.isOfGame && isDirection(button) && now >= this.nextRepeat) {
        this.nextRepeat = now + repeatMs.later;
        menu.move(button);
      }
    }
  }

  private press(button: PadButton, menu: Menu | null, hasPlayer: boolean): void {
    const { controls } = this.audience;
    const control = (hasPlayer ? withPlayer : withoutPlayer)[button];
    if (isDirection(button)) {
      if (menu) menu.move(button);
      else if (hasPlayer) controls.press(`pad ${button}`, button);
    } else if (menu && button === "A") {
      menu.activate();
    } else if (menu && button === "B") {
      menu.goBack();
    } else if (control && (!menu || menu.letsThrough(control))) {
      controls.press(`pad ${button}`, control);
    }
  }
}
