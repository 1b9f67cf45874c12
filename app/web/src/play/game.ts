import { type Engine, ticksPerSecond } from "../engine";
import type { Description, Point, Puzzle, Status } from "../reports";
import { Controller } from "./controller";
import type { Level } from "./level";
import { Pacer } from "./pacer";

/** A game waits while a puzzle is prepared, and after a loss or a stroke has been taken back. */
export type Stage = "unopened" | "waiting" | "running" | "paused" | "rewinding" | "over";

/** The world goes on for this long after a level is decided, so that one sees why. */
const ticksOfEnding = 50;
/** After a loss it also goes on behind the menu, until this long has passed. */
const ticksOfLoss = 6 * ticksPerSecond;
const rewindSpeed = 2;
const fastSpeed = 4;

/** One sitting at a level. */
export class Game {
  readonly controller = new Controller();
  readonly engine: Engine;
  readonly description: Description;
  readonly isSandbox: boolean;
  /** A sandbox has none, even if it was made from one. */
  readonly puzzle: Puzzle | null;
  stage: Stage = "unopened";
  isFast = false;
  /** It grows whenever there is something new to show. */
  revision = 0;

  private readonly pacer = new Pacer();
  private readonly stageListeners: (() => void)[] = [];
  private pointedCell: Point | null = null;
  private knownStatus: Status | null = null;
  private rewind = { tick: 0, isAfterLoss: false };

  constructor(readonly level: Level) {
    this.engine = level.engine;
    this.description = level.engine.description;
    this.isSandbox = level.data.isSandbox;
    this.puzzle = this.isSandbox ? null : this.description.puzzle;
  }

  get status(): Status {
    return (this.knownStatus ??= this.engine.status(this.pointedCell));
  }

  /** A sandbox never ends. */
  get ending(): Status["ending"] {
    return this.isSandbox ? "open" : this.status.ending;
  }

  get pointer(): Point | null {
    return this.pointedCell;
  }

  get hasBrush(): boolean {
    return this.isSandbox || (this.puzzle?.allowances.length ?? 0) > 0;
  }

  /** Whether the world is in the player's hands, with no menu over it. */
  get isLive(): boolean {
    return this.stage === "waiting" || this.stage === "running";
  }

  get takesStrokes(): boolean {
    if (!this.hasBrush || !this.isLive || this.ending !== "open") return false;
    const when = this.puzzle?.when ?? "always";
    const isBefore = this.stage === "waiting" && this.status.tick === 0;
    return when === "always" || (when === "before") === isBefore;
  }

  get canUndo(): boolean {
    return this.isLive && this.ending === "open" && this.status.canUndo;
  }

  onStage(listener: () => void): void {
    this.stageListeners.push(listener);
  }

  noteChange(): void {
    this.knownStatus = null;
    ++this.revision;
  }

  pointAt(cell: Point | null): void {
    if (cell?.x === this.pointedCell?.x && cell?.y === this.pointedCell?.y) return;
    this.pointedCell = cell;
    if (this.isLive) this.noteChange();
  }

  /** Ends a wait or a pause. */
  proceed(): void {
    if (this.stage === "waiting") this.enter("running");
    else if (this.stage === "paused" || this.stage === "unopened") this.goOn();
  }

  /** Stops time without a menu, so that the brush still works. */
  wait(): void {
    this.enter("waiting");
  }

  pause(): void {
    if (this.isLive || this.stage === "rewinding") this.enter("paused");
  }

  restart(): void {
    this.engine.restart();
    this.setFast(false);
    this.goOn();
  }

  setFast(isFast: boolean): void {
    this.isFast = isFast;
    this.noteChange();
  }

  /** Takes back the last stroke, and the time since. */
  undo(): void {
    if (!this.canUndo) return;
    this.engine.undo();
    this.setFast(false);
    this.wait();
  }

  /** Time runs backward from now on. After a loss, it first jumps to before that. */
  beginRewind(): void {
    if (this.stage === "rewinding" || this.stage === "unopened") return;
    const { tick, endTick } = this.status;
    const isAfterLoss = this.ending === "lost";
    const last = this.ending === "open" ? tick : Math.min(tick, endTick);
    this.rewind = { tick: isAfterLoss ? this.engine.retryTick() : last - 1, isAfterLoss };
    this.engine.rewindTo(this.rewind.tick, true);
    this.setFast(false);
    this.enter("rewinding");
  }

  endRewind(): void {
    if (this.stage !== "rewinding") return;
    if (this.rewind.isAfterLoss) this.wait();
    else this.goOn();
  }

  /** Lets some real time pass. */
  advance(elapsedMs: number, beforeTick: () => void): void {
    if (this.stage === "rewinding") {
      this.runBackward(this.pacer.take(elapsedMs, rewindSpeed));
    } else if (this.stage === "running") {
      this.pacer.run(elapsedMs, this.isFast ? fastSpeed : 1, () => {
        beforeTick();
        const { buttons, aim } = this.controller.nextInput();
        this.engine.step(buttons, aim);
        this.noteChange();
      });
      this.noteEnding();
    } else if (this.stage === "over" && this.ending === "lost") {
      if (this.status.tick < this.status.endTick + ticksOfLoss)
        this.pacer.run(elapsedMs, 1, () => this.stepIdly(1));
    }
  }

  /** Runs ticks with no input, whatever the stage. */
  stepIdly(ticks: number): void {
    for (let done = 0; done < ticks; ++done) this.engine.step(0, null);
    this.noteChange();
  }

  private runBackward(ticks: number): void {
    if (ticks === 0 || this.rewind.tick <= 0) return;
    this.rewind.tick = Math.max(this.rewind.tick - ticks, 0);
    this.engine.rewindTo(this.rewind.tick, false);
    this.noteChange();
  }

  private noteEnding(): void {
    if (this.ending === "open") return;
    this.isFast = false;
    if (this.status.tick >= this.status.endTick + ticksOfEnding) this.enter("over");
  }

  private goOn(): void {
    const isPrepared = this.puzzle && this.puzzle.when !== "during" && this.status.tick === 0;
    this.enter(isPrepared ? "waiting" : "running");
  }

  private enter(stage: Stage): void {
    this.stage = stage;
    this.controller.dropTaps();
    this.noteChange();
    for (const listener of this.stageListeners) listener();
  }
}
