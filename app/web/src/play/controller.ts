import { type ButtonName, buttonNames } from "../engine";
import type { Point } from "../reports";

/** Tells one key, finger or button of a gamepad from the others. */
export type Source = string;

export interface Input {
  buttons: number;
  aim: Point | null;
}

interface Press {
  bit: number;
  aim: Point | null;
}

function bitOf(button: ButtonName): number {
  return 1 << buttonNames.indexOf(button);
}

/** The engine sees a new press of these only after a tick without them. */
const actingOnce = bitOf("jump") | bitOf("use") | bitOf("next");

/** Turns presses into the input of each tick, and loses no tap however short. */
export class Controller {
  private readonly down = new Map<Source, Press>();
  private waiting: Press[] = [];
  private lastButtons = 0;

  press(source: Source, button: ButtonName, aim: Point | null = null): void {
    const press = { bit: bitOf(button), aim };
    if ((this.held().buttons & press.bit) === 0) this.waiting.push(press);
    this.down.set(source, press);
  }

  /** Does nothing unless the source holds a button. */
  aim(source: Source, cell: Point): void {
    const press = this.down.get(source);
    if (press) press.aim = cell;
  }

  release(source: Source): void {
    this.down.delete(source);
  }

  /** Forgets the taps that no tick has taken. What is held stays so. */
  dropTaps(): void {
    this.waiting = [];
  }

  nextInput(): Input {
    const input = this.held();
    for (const { bit } of this.waiting) input.buttons &= ~bit;
    let blocked = this.lastButtons & actingOnce;
    const later: Press[] = [];
    for (const press of this.waiting) {
      if (blocked & press.bit) {
        later.push(press);
      } else {
        blocked |= press.bit;
        input.buttons |= press.bit;
        input.aim = press.aim ?? input.aim;
      }
    }
    this.waiting = later;
    this.lastButtons = input.buttons;
    return input;
  }

  private held(): Input {
    const input: Input = { buttons: 0, aim: null };
    for (const { bit, aim } of this.down.values()) {
      input.buttons |= bit;
      input.aim ??= aim;
    }
    return input;
  }
}
