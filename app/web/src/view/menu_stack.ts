import type { Menu } from "./menu";

/** The menus that lie over a level's screen. Only the last can be reached. */
export class MenuStack {
  private readonly open: { menu: Menu; opener: Element | null }[] = [];

  constructor(private readonly ground: HTMLElement) {}

  get top(): Menu | null {
    return this.open[this.open.length - 1]?.menu ?? null;
  }

  push(menu: Menu): void {
    const opener = document.activeElement;
    this.front.inert = true;
    this.open.push({ menu, opener });
    document.body.append(menu.element);
    menu.focus();
  }

  pop(): void {
    const closed = this.open.pop();
    closed?.menu.element.remove();
    this.front.inert = false;
    if (closed?.opener instanceof HTMLElement && document.hasFocus())
      closed.opener.focus({ preventScroll: true });
  }

  clear(): void {
    while (this.top) this.pop();
  }

  private get front(): HTMLElement {
    return this.top?.element ?? this.ground;
  }
}
