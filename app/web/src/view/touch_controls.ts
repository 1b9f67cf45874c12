import type { Controls } from "../input/controls";
import { type Direction, directions, directionsOf } from "../input/directions";
import { words } from "../words/words";
import { create } from "./dom";
import { heldButton, trackPress } from "./held_button";
import { icon } from "./icons";

const deadZone = 0.2;

/** One thumb slides over the cross from direction to direction, without being lifted. */
function createCross(controls: Controls): HTMLElement {
  const cross = create("div", "cross", ...directions.map(icon));
  cross.setAttribute("role", "group");
  cross.setAttribute("aria-label", words.steer);
  const hold = (held: Direction[]): void => {
    for (const direction of directions) {
      cross.classList.toggle(direction, held.includes(direction));
      if (held.includes(direction)) controls.press(`cross ${direction}`, direction);
      else controls.release(`cross ${direction}`);
    }
  };
  const follow = ({ clientX, clientY }: PointerEvent): void => {
    const { left, top, width, height } = cross.getBoundingClientRect();
    const stick = { x: (2 * (clientX - left)) / width - 1, y: (2 * (clientY - top)) / height - 1 };
    hold(directionsOf(stick, deadZone));
  };
  trackPress(cross, follow, () => hold([]));
  return cross;
}

/** Steers the player on a touch screen. A button is there only while it would do something. */
export class TouchControls {
  readonly element: HTMLElement;
  private readonly buttons: Record<"tool" | "use" | "next", HTMLElement>;

  constructor(private readonly controls: Controls) {
    this.buttons = {
      tool: heldButton(controls, "tool", words.tool),
      use: heldButton(controls, "use", words.use),
      next: heldButton(controls, "next", words.next),
    };
    const jump = heldButton(controls, "jump", words.jump);
    const actions = create("div", "actions", ...Object.values(this.buttons), jump);
    this.element = create("div", "touch-controls", createCross(controls), actions);
  }

  refresh(): void {
    const { player, lever } = this.controls.game.status;
    const tools = player?.tools.length ?? 0;
    this.buttons.tool.classList.toggle("idle", tools === 0);
    this.buttons.next.classList.toggle("idle", tools < 2);
    this.buttons.use.classList.toggle("idle", !lever);
  }
}
