import { Controls } from "../input/controls";
import { type Device, device } from "../input/device";
import { Pointer } from "../input/pointer";
import { Brush } from "../play/brush";
import type { Game } from "../play/game";
import { recordWin } from "../save/progress";
import { BrushBar } from "./brush_bar";
import { create } from "./dom";
import { type Exits, gameMenu } from "./game_menu";
import { Hud } from "./hud";
import type { Menu } from "./menu";
import { Toolbar } from "./toolbar";
import { TouchControls } from "./touch_controls";
import { type Cursor, WorldView } from "./world_view";

export interface Surroundings extends Exits {
  showPalette: (brush: Brush) => void;
}

/** Puts a game, its controls and all that shows it together. */
export class PlayScreen {
  readonly element: HTMLElement;
  readonly controls: Controls;
  menu: Menu | null = null;

  private readonly view: WorldView;
  private readonly field: HTMLElement;
  private readonly parts: { refresh(): void }[];
  private shown: { revision: number; device: Device } | null = null;

  constructor(
    readonly game: Game,
    private readonly surroundings: Surroundings,
  ) {
    // A canvas is blank after a resize, so it cannot wait for the next frame.
    this.view = new WorldView(game, () => this.draw());
    const brush = new Brush(game);
    const pointer = new Pointer(game, brush, this.view);
    this.controls = new Controls(game, brush, pointer, () => surroundings.showPalette(brush));
    const toolbar = new Toolbar(this.controls);
    const hud = new Hud(game, this.view, toolbar.element);
    const touch = game.description.hasPlayer ? new TouchControls(this.controls) : null;
    const bar = game.isSandbox || game.puzzle ? new BrushBar(this.controls) : null;
    this.parts = [toolbar, hud, touch, bar].filter((part) => part !== null);

    this.field = create(
      "div",
      touch ? "field steered" : "field",
      create("div", "picture", this.view.canvas, hud.element),
      touch?.element ?? null,
      bar?.element ?? null,
    );
    this.element = create("main", "screen", this.field);
    // A button that kept the focus after a click would take Space and Enter from the game.
    this.field.addEventListener("mousedown", (event) => {
      event.preventDefault();
      if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
    });
    this.field.addEventListener("contextmenu", (event) => event.preventDefault());
    game.onStage(() => this.refreshMenu());
    this.refreshMenu();
  }

  close(): void {
    this.view.close();
    this.element.remove();
  }

  advance(elapsedMs: number): void {
    const { game } = this;
    const { pointer } = this.controls;
    const before = game.ending;
    pointer.advance(elapsedMs);
    game.advance(elapsedMs, () => pointer.follow());
    if (game.ending !== before && game.ending === "won") recordWin(game.level.data.id, game.status);
  }

  drawIfChanged(): void {
    this.view.checkDensity();
    if (this.shown?.revision !== this.game.revision || this.shown.device !== device()) this.draw();
  }

  private draw(): void {
    this.view.draw(this.cursor());
    for (const part of this.parts) part.refresh();
    this.shown = { revision: this.game.revision, device: device() };
  }

  private cursor(): Cursor | null {
    const { game, brush, pointer } = this.controls;
    if (!game.pointer || !game.isLive) return null;
    const pulls = !game.description.hasPlayer && game.stage === "running" && game.status.lever;
    const diameter = game.takesStrokes && !pulls ? brush.diameter : null;
    return { cell: game.pointer, diameter, hasCross: pointer.isSteered };
  }

  private refreshMenu(): void {
    this.menu?.element.remove();
    this.menu = gameMenu(this.game, this.view, this.surroundings);
    this.field.inert = this.menu !== null;
    if (!this.menu) return;
    this.element.append(this.menu.element);
    this.menu.focus();
  }
}
