import type { ButtonName } from "../engine";
import type { Brush } from "../play/brush";
import type { Source } from "../play/controller";
import type { Game } from "../play/game";
import type { Pointer } from "./pointer";

/** These act once, when they are pressed. */
type Command =
  "restart" | "pause" | "faster" | "start" | "undo" | "smaller" | "larger" | "nextSize" | "nextInk";

export type Control = ButtonName | Command | "rewind" | "point";

/** Does what a control stands for, whichever device it is on. */
export class Controls {
  private readonly held = new Map<Source, Control>();

  constructor(
    readonly game: Game,
    readonly brush: Brush,
    readonly pointer: Pointer,
    private readonly openPalette: () => void,
  ) {}

  press(source: Source, control: Control): void {
    if (this.held.get(source) === control) return;
    this.held.set(source, control);
    this.obey(source, control);
  }

  release(source: Source): void {
    const control = this.held.get(source);
    this.held.delete(source);
    this.game.controller.release(source);
    this.pointer.steer(source, null);
    if (control === "rewind") this.game.endRewind();
    else if (control === "point") this.pointer.release();
  }

  tap(control: Control): void {
    this.press("tap", control);
    this.release("tap");
  }

  releaseAll(): void {
    for (const source of this.held.keys()) this.release(source);
    this.pointer.release();
    this.pointer.stopSteering();
  }

  private obey(source: Source, control: Control): void {
    const { game, brush } = this;
    switch (control) {
      case "rewind":
        return game.beginRewind();
      case "point":
        return this.pointer.press();
      case "restart":
        return game.restart();
      case "pause":
        return game.stage === "paused" ? game.proceed() : game.pause();
      case "faster":
        return game.setFast(!game.isFast);
      case "start":
        return game.isSandbox && game.stage === "running" ? game.wait() : game.proceed();
      case "undo":
        return game.undo();
      case "smaller":
        return brush.setSize(brush.size - 1);
      case "larger":
        return brush.setSize(brush.size + 1);
      case "nextSize":
        return brush.setSize((brush.size + 1) % brush.diameters.length);
      case "nextInk":
        if (brush.hasPalette) return this.openPalette();
        return brush.choose(brush.chosen + 1 < brush.inks.length ? brush.chosen + 1 : 0);
      default:
        if (game.stage === "waiting") game.proceed();
        game.controller.press(source, control);
    }
  }
}
