import { Answers } from "./answers";
import type { Box, Description, Point, Status, Take } from "./reports";

/** The buttons by the names that a take has for them. The first is bit 0 of a set of them. */
export const buttonNames = ["left", "right", "up", "down", "jump", "use", "tool", "next"] as const;
export type ButtonName = (typeof buttonNames)[number];
export const ticksPerSecond = 60;

export interface Placement {
  /** Real pixels a cell. */
  zoom: number;
  /** Where the world's corner lies, in real pixels. */
  origin: Point;
  /** The side of one of the picture's pixels, in cells. */
  step: number;
  /** The part of the world that the picture covers, in its own pixels. */
  area: Box;
}

export interface Picture extends Placement {
  /** It lasts until the next call of the engine. */
  image: ImageData;
}

/** The functions of `module/exports.cpp`. */
interface Exports {
  memory: WebAssembly.Memory;
  _initialize(): void;
  reserve(size: number): number;
  load(): void;
  step(buttons: number, isAimed: boolean, x: number, y: number): void;
  restart(): void;
  rewind(tick: number, isExact: boolean): void;
  retryTick(): number;
  undo(): void;
  press(x: number, y: number, isLimited: boolean): void;
  spend(x: number, y: number, diameter: number, allowance: number): void;
  paint(x: number, y: number, diameter: number, material: number): void;
  draw(width: number, height: number): void;
  status(isPointing: boolean, x: number, y: number): void;
  take(): void;
  hash(): void;
}

/** One level, running in an instance of the module. Places are in whole cells. */
export class Engine {
  private constructor(
    private readonly exports: Exports,
    private readonly answers: Answers,
    readonly description: Description,
  ) {}

  static async load(module: WebAssembly.Module, pack: ArrayBuffer): Promise<Engine> {
    const answers = new Answers(() => exports.memory.buffer);
    // The C library wants a clock and files, but no result depends on them.
    const system = new Proxy({}, { get: () => () => 0 });
    const instance = await WebAssembly.instantiate(module, {
      answer: answers.imports,
      wasi_snapshot_preview1: system,
    });
    const exports: Exports = instance.exports as unknown as Exports;
    exports._initialize();
    const address = exports.reserve(pack.byteLength) >>> 0;
    new Uint8Array(exports.memory.buffer).set(new Uint8Array(pack), address);
    exports.load();
    const answer = answers.take() as Description | string;
    if (typeof answer === "string") throw new Error(answer);
    return new Engine(exports, answers, answer);
  }

  /** Without a player, "use" pulls the lever that is aimed at. */
  step(buttons: number, aim: Point | null): void {
    this.exports.step(buttons, aim !== null, aim?.x ?? 0, aim?.y ?? 0);
  }

  restart(): void {
    this.exports.restart();
  }

  /** Drops what came later. Unless it is exact it may go a few ticks further, which is quicker. */
  rewindTo(tick: number, isExact: boolean): void {
    this.exports.rewind(tick, isExact);
  }

  /** Returns the tick to go on from after a loss. */
  retryTick(): number {
    return this.exports.retryTick();
  }

  /** Takes back the last stroke, and the time since. */
  undo(): void {
    this.exports.undo();
  }

  /** Begins a stroke. One that is limited keeps to the puzzle's regions. */
  press(cell: Point, isLimited: boolean): void {
    this.exports.press(cell.x, cell.y, isLimited);
  }

  /** Takes the stroke on to a cell with one of the puzzle's allowances. Calling it again pours. */
  spend(cell: Point, diameter: number, allowance: number): void {
    this.exports.spend(cell.x, cell.y, diameter, allowance);
  }

  /** Does the same with one of the description's materials, or with null to erase. */
  paint(cell: Point, diameter: number, material: number | null): void {
    this.exports.paint(cell.x, cell.y, diameter, material === null ? 0 : material + 1);
  }

  /** Moves the camera, and draws what it sees in a room of real pixels. */
  draw(width: number, height: number): Picture {
    this.exports.draw(Math.max(width, 1), Math.max(height, 1));
    const { address, ...placement } = this.answers.take() as Placement & { address: number };
    const { area } = placement;
    const bytes = new Uint8ClampedArray(
      this.exports.memory.buffer,
      address,
      4 * area.width * area.height,
    );
    return { ...placement, image: new ImageData(bytes, area.width, area.height) };
  }

  status(pointer: Point | null): Status {
    this.exports.status(pointer !== null, pointer?.x ?? 0, pointer?.y ?? 0);
    return this.answers.take() as Status;
  }

  take(): Take {
    this.exports.take();
    return this.answers.take() as Take;
  }

  hash(): string {
    this.exports.hash();
    return this.answers.take() as string;
  }
}
