import type { Menu } from "../view/menu";
import type { Controls } from "./controls";

/** Who gets what the keyboard and the gamepads do. */
export interface Audience {
  readonly controls: Controls;
  /** The one in front, if any is open. */
  readonly menu: Menu | null;
}
