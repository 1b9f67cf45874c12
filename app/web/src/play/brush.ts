import type { Material, Point } from "../reports";
import type { Game } from "./game";
import { firstInksOfSandbox, type Ink, inkOfAllowance, inkOfMaterial } from "./inks";

/** Turns drags into the moves of a puzzle, or the strokes of a sandbox. */
export class Brush {
  readonly diameters: readonly number[];
  /** Those that are at hand, in the order of their keys. */
  readonly inks: Ink[];
  chosen = 0;
  size = 1;

  private isDown = false;
  private picks = 0;

  constructor(private readonly game: Game) {
    const { level, puzzle, isSandbox } = game;
    this.diameters = isSandbox ? [2, 6, 12, 24] : [2, 4, 8, 14];
    this.inks = isSandbox
      ? firstInksOfSandbox(level)
      : (puzzle?.allowances ?? []).map((each, index) => inkOfAllowance(level, each, index));
    game.onStage(() => this.release());
  }

  get diameter(): number {
    return this.diameters[this.size] ?? 1;
  }

  /** Whether there are more materials than are at hand. */
  get hasPalette(): boolean {
    return this.game.isSandbox && this.game.level.palette.length >= this.inks.length;
  }

  holds(material: Material): boolean {
    return this.placeOf(material) === this.chosen;
  }

  choose(index: number): void {
    if (index >= this.inks.length) return;
    this.chosen = index;
    this.release();
    this.game.noteChange();
  }

  /** Chooses a material of the palette. Those at hand make way for new ones in turn. */
  pick(material: Material): void {
    let place = this.placeOf(material);
    if (place < 0) {
      const places = this.inks.length - 1;
      place = places - 1 - (this.picks++ % places);
      this.inks[place] = inkOfMaterial(this.game.level, material);
    }
    this.choose(place);
  }

  setSize(size: number): void {
    this.size = Math.min(Math.max(size, 0), this.diameters.length - 1);
    this.game.noteChange();
  }

  press(cell: Point): void {
    this.game.engine.press(cell, !this.game.isSandbox);
    this.isDown = true;
    this.move(cell);
  }

  /** While time runs, a powder or a liquid keeps pouring as long as this is called. */
  move(cell: Point): void {
    const ink = this.inks[this.chosen];
    if (!this.isDown || !ink || !this.game.takesStrokes) return;
    const { engine } = this.game;
    if (ink.kind === "allowance") engine.spend(cell, this.diameter, ink.index);
    else engine.paint(cell, this.diameter, ink.kind === "material" ? ink.index : null);
    this.game.noteChange();
  }

  release(): void {
    this.isDown = false;
  }

  private placeOf({ id }: Material): number {
    return this.inks.findIndex((ink) => ink.kind === "material" && ink.id === id);
  }
}
