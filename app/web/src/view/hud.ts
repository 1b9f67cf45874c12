import type { Game } from "../play/game";
import { words } from "../words/words";
import { create, liveContent, setText, swatch } from "./dom";
import {
  clockOf,
  introductionOf,
  noticeOf,
  type Objective,
  objectivesOf,
  promptOf,
  type Supply,
  toolsOf,
} from "./hud_texts";
import { icon } from "./icons";
import type { WorldView } from "./world_view";

const mostLines = 4;

class Meter {
  readonly element: HTMLElement;
  private readonly bar = create("span", "bar");
  private percent: number | null | undefined;

  constructor(kind: "health" | "breath") {
    this.element = create("div", `meter ${kind}`, this.bar, create("b", "", words[kind]));
    this.element.setAttribute("role", "meter");
    this.element.setAttribute("aria-label", words[kind]);
  }

  show(share: number | null): void {
    const percent = share === null ? null : Math.ceil(100 * Math.min(Math.max(share, 0), 1));
    if (percent === this.percent) return;
    this.percent = percent;
    this.element.hidden = percent === null;
    this.element.setAttribute("aria-valuenow", String(percent ?? 0));
    this.bar.style.width = `${percent ?? 0}%`;
  }
}

function plateOfTool({ name, left, colour, isChosen }: Supply): HTMLElement {
  return create(
    "div",
    `plate tool${isChosen ? " chosen" : ""}`,
    swatch(colour),
    create("span", "", name),
    left !== null && create("span", "count", String(left)),
  );
}

export function plateOfObjective({ title, outcome, progress }: Objective): HTMLElement {
  const text = create("span", "", title, progress && create("small", "", progress));
  return create("div", `plate objective ${outcome}`, icon(outcome), text);
}

/** What is written over the picture of a game. */
export class Hud {
  readonly element: HTMLElement;

  private readonly health = new Meter("health");
  private readonly breath = new Meter("breath");
  private readonly tools = create("div", "stack");
  private readonly objectives = create("div", "stack objectives");
  private readonly lines = create("div", "stack lines");
  private readonly clock = create("div", "plate clock");
  private readonly notice = create("div", "plate notice");
  private readonly prompt = create("div", "plate prompt");
  private readonly introduction: HTMLElement;

  private readonly showTools = liveContent(this.tools, (all: Supply[]) => all.map(plateOfTool));
  private readonly showObjectives = liveContent(this.objectives, (all: Objective[]) =>
    all.map(plateOfObjective),
  );
  private readonly showLines = liveContent(this.lines, (all: string[]) =>
    all.map((line) => create("div", "plate", line)),
  );

  constructor(
    private readonly game: Game,
    private readonly view: WorldView,
    toolbar: HTMLElement,
  ) {
    const { title, hint } = game.description;
    this.introduction = create(
      "div",
      "stack introduction",
      title && create("h1", "plate", title),
      hint && create("p", "plate", hint),
    );
    this.lines.setAttribute("aria-live", "polite");
    this.element = create(
      "div",
      "hud",
      create("div", "stack supplies", this.health.element, this.tools, this.breath.element),
      this.introduction,
      create("div", "stack corner", create("div", "row", this.clock, toolbar), this.objectives),
      create("div", "stack messages", this.lines, this.notice),
      this.prompt,
    );
  }

  refresh(): void {
    const { game } = this;
    const { player, tick, endTick, texts } = game.status;
    this.health.show(player?.health ?? null);
    this.breath.show(player && player.breath < 0.97 ? player.breath : null);
    this.showTools(toolsOf(game));
    this.showObjectives(objectivesOf(game));
    this.showLines(texts.filter(Boolean).slice(0, mostLines).reverse());
    setText(this.clock, game.isSandbox ? "" : clockOf(game.ending === "open" ? tick : endTick));
    setText(this.notice, noticeOf(game));
    this.introduction.style.opacity = String(introductionOf(game));
    this.refreshPrompt();
  }

  private refreshPrompt(): void {
    const lever = this.game.stage === "running" ? this.game.status.lever : null;
    setText(this.prompt, lever ? promptOf(this.game) : "");
    if (!lever) return;
    const { x, y } = this.view.positionOf({ x: lever.x + lever.width / 2, y: lever.y - 8 });
    const half = this.prompt.offsetWidth / 2;
    const centre = Math.min(Math.max(x, half), this.view.size.width - half);
    this.prompt.style.left = `${Math.round(centre)}px`;
    this.prompt.style.top = `${Math.round(y)}px`;
  }
}
