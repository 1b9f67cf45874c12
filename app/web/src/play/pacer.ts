import { ticksPerSecond } from "../engine";

/** A frame that took longer was a stall, and is not made up for. */
const longestFrameMs = 250;
/** After this much work a picture is due, however many ticks are. */
const longestWorkMs = 60;

/** Turns the time between frames into ticks, at the same rate on any screen. */
export class Pacer {
  private owed = 0;

  /** Returns the ticks that are due. Rounding keeps a 60 Hz screen's jitter from showing. */
  take(elapsedMs: number, speed: number): number {
    this.owed += (Math.min(elapsedMs, longestFrameMs) * speed * ticksPerSecond) / 1000;
    const due = Math.round(this.owed);
    this.owed -= due;
    return due;
  }

  /** Runs the ticks that are due. Those that there is no time for are dropped, not owed. */
  run(elapsedMs: number, speed: number, tick: () => void): void {
    const deadline = performance.now() + longestWorkMs;
    for (let due = this.take(elapsedMs, speed); due > 0; --due) {
      tick();
      if (performance.now() > deadline) return;
    }
  }
}
