import type { Controls } from "../input/controls";
import type { Ink } from "../play/inks";
import { fill, words } from "../words/words";
import { button, create, labelled, setPressed, setText, swatch } from "./dom";
import { icon } from "./icons";
import { reveal } from "./menu";
import { iconButton } from "./toolbar";

/** Its parts stay while their texts change, so that no click on them is lost. */
class InkButton {
  readonly element: HTMLButtonElement;
  private readonly swatch = swatch("");
  private readonly name = create("span", "name");
  private readonly count = create("span", "count");

  constructor(choose: () => void) {
    this.element = button("ink", choose, this.swatch, this.name, this.count);
  }

  show(ink: Ink, spent: number[]): void {
    this.element.classList.toggle("eraser", ink.kind === "eraser");
    this.swatch.style.background = ink.colour;
    setText(this.name, ink.name);
    setText(this.count, ink.kind === "allowance" ? `${ink.amount - (spent[ink.index] ?? 0)}` : "");
  }
}

/** The bar under a puzzle or a sandbox. */
export class BrushBar {
  readonly element: HTMLElement;

  private readonly inks: InkButton[];
  private readonly sizes: HTMLButtonElement[];
  private readonly undo: HTMLButtonElement;
  private readonly start: HTMLButtonElement;
  private revealed = 0;

  constructor(private readonly controls: Controls) {
    const { game, brush } = controls;
    this.inks = brush.inks.map((_, index) => new InkButton(() => brush.choose(index)));
    this.sizes = (game.hasBrush ? brush.diameters : []).map((diameter, index) => {
      const dot = create("span", "dot");
      dot.style.width = dot.style.height = `${0.3 * (index + 1)}em`;
      const element = button("square", () => brush.setSize(index), dot);
      return labelled(element, fill(words.brushSizeOf, diameter));
    });
    this.undo = iconButton("undo", words.undo, () => controls.tap("undo"));
    this.start = button("start", () => controls.tap("start"));
    const palette =
      brush.hasPalette &&
      button(
        "all",
        () => controls.tap("nextInk"),
        icon("palette"),
        create("span", "", words.materials),
      );
    const inks = create("div", "row scroll", ...this.inks.map(({ element }) => element));
    this.element = create(
      "div",
      "brush-bar",
      create("div", "row inks", palette && labelled(palette, words.materials), inks),
      create("div", "row", ...this.sizes),
      this.undo,
      this.start,
    );
  }

  refresh(): void {
    const { game, brush } = this.controls;
    const { takesStrokes, status } = game;
    for (const [index, ink] of brush.inks.entries()) this.inks[index]?.show(ink, status.spent);
    const showChoice = (buttons: HTMLButtonElement[], chosen: number): void => {
      for (const [index, element] of buttons.entries()) {
        setPressed(element, index === chosen);
        element.disabled = !takesStrokes;
      }
    };
    const inks = this.inks.map(({ element }) => element);
    showChoice(inks, brush.chosen);
    showChoice(this.sizes, brush.size);
    const chosen = inks[brush.chosen];
    if (chosen && this.revealed !== brush.chosen) reveal(chosen);
    this.revealed = brush.chosen;
    this.undo.disabled = !game.canUndo;
    this.refreshStart();
  }

  private refreshStart(): void {
    const { stage, status, isSandbox } = this.controls.game;
    const isWaiting = stage === "waiting";
    this.start.disabled = !isWaiting && !isSandbox;
    this.start.classList.toggle("preferred", isWaiting);
    if (isWaiting) setText(this.start, status.tick > 0 ? words.goOn : words.start);
    else setText(this.start, isSandbox ? words.stop : words.start);
  }
}
