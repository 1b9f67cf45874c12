import type { Control } from "../input/controls";
import { type Direction, wayOf } from "../input/directions";
import type { Point } from "../reports";

export interface MenuOptions {
  label: string;
  /** What Esc and a click beside the menu do. */
  back?: (() => void) | undefined;
  /** Whether it belongs to a stage of the game, whose keys then go on working. */
  isOfGame?: boolean;
}

/** Buttons over the game, which the keyboard and a gamepad can reach. */
export class Menu {
  readonly isOfGame: boolean;

  constructor(
    readonly element: HTMLElement,
    private readonly options: MenuOptions,
  ) {
    this.isOfGame = options.isOfGame ?? false;
    element.setAttribute("role", "dialog");
    element.setAttribute("aria-label", options.label);
    // The finger that opened the menu may still be down, and its click must not close it.
    let isPressedBeside = false;
    element.addEventListener("pointerdown", (event) => {
      isPressedBeside = event.target === element;
    });
    element.addEventListener("click", (event) => {
      if (isPressedBeside && event.target === element) this.goBack();
    });
  }

  /** It never takes the focus from the page around an iframe. */
  focus(): void {
    if (document.hasFocus()) this.focusOn(this.preferred());
  }

  activate(): void {
    (this.focused() ?? this.preferred())?.click();
  }

  goBack(): void {
    this.options.back?.();
  }

  letsThrough(control: Control): boolean {
    return this.isOfGame && ["rewind", "restart", "pause"].includes(control);
  }

  /** Goes to the nearest button that way. Past the last, it scrolls and then starts over. */
  move(direction: Direction): void {
    const from = this.focused();
    if (!from) return this.focusOn(this.preferred());
    const way = wayOf[direction];
    const nearest = nearestOf(this.buttons(), from, way);
    if (nearest) this.focusOn(nearest);
    else if (way.y !== 0 && !this.scroll(way.y / 4))
      this.focusOn(way.y > 0 ? this.buttons()[0] : this.buttons().pop());
  }

  /** Returns whether there was any further to go. */
  scroll(pages: number): boolean {
    const scroller = this.element.querySelector(".scroll");
    if (!scroller) return false;
    const before = scroller.scrollTop;
    scroller.scrollTop += 0.9 * pages * scroller.clientHeight;
    return scroller.scrollTop !== before;
  }

  private buttons(): HTMLButtonElement[] {
    return [...this.element.querySelectorAll("button")];
  }

  private focused(): HTMLButtonElement | undefined {
    return this.buttons().find((each) => each === document.activeElement);
  }

  private preferred(): HTMLButtonElement | undefined {
    return this.buttons().find((each) => each.matches(".preferred")) ?? this.buttons()[0];
  }

  private focusOn(target: HTMLElement | undefined): void {
    target?.focus({ preventScroll: true });
    if (target) reveal(target);
  }
}

function nearestOf(all: HTMLElement[], from: HTMLElement, way: Point): HTMLElement | undefined {
  const start = from.getBoundingClientRect();
  let best: { element: HTMLElement; distance: number } | undefined;
  for (const element of all) {
    const box = element.getBoundingClientRect();
    const x = box.x + box.width / 2 - start.x - start.width / 2;
    const y = box.y + box.height / 2 - start.y - start.height / 2;
    const ahead = x * way.x + y * way.y;
    const aside = Math.abs(x * way.y + y * way.x);
    // Left and right stay in their row, and up and down prefer the next row to a straight line.
    const isThatWay = ahead > 8 && (way.y !== 0 || aside < start.height / 2);
    const distance = ahead + aside / 20;
    if (isThatWay && (!best || distance < best.distance)) best = { element, distance };
  }
  return best?.element;
}

/** Unlike `scrollIntoView`, this leaves the page around an iframe where it is. */
export function reveal(element: HTMLElement): void {
  const scroller = element.closest(".scroll");
  if (!scroller) return;
  // The margin clears a heading above, and the eraser that stays at the end of the bar.
  const margin = { x: 100, y: 32 };
  const inner = element.getBoundingClientRect();
  const outer = scroller.getBoundingClientRect();
  const excess = (before: number, after: number, room: number): number =>
    Math.min(before - room, Math.max(after + room, 0));
  scroller.scrollBy(
    excess(inner.left - outer.left, inner.right - outer.right, margin.x),
    excess(inner.top - outer.top, inner.bottom - outer.bottom, margin.y),
  );
}
