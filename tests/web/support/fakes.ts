// These functions run in the page, before its own script.

interface FakePad {
  buttons: { pressed: boolean }[];
  axes: number[];
}

declare global {
  interface Window {
    fakeClock: {
      /** How much later it is each time that the page asks, as on a slow machine. */
      lagMs: number;
      runFrames(count: number, hertz: number): void;
    };
    fakePad: FakePad;
  }
}

/** Frames come only when a test asks, so the speed of the machine does not matter. */
export function installClock(): void {
  let now = 0;
  let waiting: FrameRequestCallback[] = [];
  window.requestAnimationFrame = (callback) => waiting.push(callback);
  performance.now = () => (now += window.fakeClock.lagMs);
  window.fakeClock = {
    lagMs: 0,
    runFrames(count, hertz) {
      for (let frame = 0; frame < count; ++frame) {
        now += 1000 / hertz;
        const due = waiting;
        waiting = [];
        for (const callback of due) callback(now);
      }
    },
  };
}

export function installGamepad(): void {
  const buttons = Array.from({ length: 17 }, () => ({ pressed: false }));
  window.fakePad = { buttons, axes: [0, 0, 0, 0] };
  navigator.getGamepads = () => [null, window.fakePad as unknown as Gamepad];
}
