import type { Control, Controls } from "../input/controls";
import { create, labelled } from "./dom";
import { icon } from "./icons";

/** Calls back while one finger or mouse button that began on the element is down. */
export function trackPress(
  element: HTMLElement,
  hold: (event: PointerEvent) => void,
  release: () => void,
): void {
  let heldId: number | null = null;
  element.addEventListener("pointerdown", (event) => {
    heldId = event.pointerId;
    element.setPointerCapture(heldId);
    element.classList.add("held");
    hold(event);
  });
  element.addEventListener("pointermove", (event) => {
    if (event.pointerId === heldId) hold(event);
  });
  for (const type of ["pointerup", "pointercancel", "lostpointercapture"] as const) {
    element.addEventListener(type, (event) => {
      if (event.pointerId !== heldId) return;
      heldId = null;
      element.classList.remove("held");
      release();
    });
  }
}

/** Returns a button whose control lasts as long as it is down. */
export function heldButton(
  controls: Controls,
  control: Extract<Control, "jump" | "tool" | "use" | "next" | "rewind">,
  label: string,
): HTMLButtonElement {
  const element = labelled(create("button", `square ${control}`, icon(control)), label);
  const source = `button ${control}`;
  const press = (): void => controls.press(source, control);
  const release = (): void => controls.release(source);
  trackPress(element, press, release);
  element.addEventListener("keydown", ({ key }) => {
    if (key === " " || key === "Enter") press();
  });
  element.addEventListener("keyup", release);
  element.addEventListener("blur", release);
  return element;
}
