import type { Controls } from "../input/controls";
import { words } from "../words/words";
import { button, create, labelled, setPressed } from "./dom";
import { heldButton } from "./held_button";
import { icon, type IconName } from "./icons";

export function iconButton(name: IconName, label: string, click: () => void): HTMLButtonElement {
  return labelled(button("square", click, icon(name)), label);
}

/** Returns null where the browser, or the page around an iframe, does not allow it. */
export function fullScreenButton(): HTMLButtonElement | null {
  if (!document.fullscreenEnabled) return null;
  return iconButton("fullScreen", words.fullScreen, () => {
    const change = document.fullscreenElement
      ? document.exitFullscreen()
      : document.documentElement.requestFullscreen();
    // A browser refuses a gamepad's press, which leaves the window as it was.
    change.catch(() => undefined);
  });
}

/** The buttons for time and the window, in the upper right corner. */
export class Toolbar {
  readonly element: HTMLElement;
  private readonly faster: HTMLButtonElement;

  constructor(private readonly controls: Controls) {
    this.faster = iconButton("faster", words.faster, () => controls.tap("faster"));
    this.element = create(
      "div",
      "row toolbar",
      heldButton(controls, "rewind", words.holdRewind),
      this.faster,
      fullScreenButton(),
      iconButton("pause", words.pause, () => controls.tap("pause")),
    );
  }

  refresh(): void {
    setPressed(this.faster, this.controls.game.isFast);
  }
}
