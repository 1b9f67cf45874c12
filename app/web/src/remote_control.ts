import type { App } from "./app";
import { isTrap, showFailure } from "./failure";
import type { Silt } from "./silt";

/** The caller may catch a trap, but the player has to learn of it too. */
function guarded<Result>(action: () => Result): Result {
  try {
    return action();
  } catch (error) {
    if (isTrap(error)) showFailure(error);
    throw error;
  }
}

export function remoteControlOf(app: App): Silt {
  return {
    pause() {
      app.isHeld = true;
    },
    resume() {
      app.isHeld = false;
      app.showGame();
      app.game.proceed();
    },
    restart() {
      app.showGame();
      guarded(() => app.game.restart());
      // No frame may slip a tick in before a `pause()` that follows.
      app.game.wait();
    },
    step(ticks) {
      if (!Number.isSafeInteger(ticks) || ticks < 0)
        throw new TypeError("step() takes a whole number of ticks, from 0");
      guarded(() => app.game.stepIdly(ticks));
    },
    tick: () => guarded(() => app.game.status.tick),
    hash: () => guarded(() => app.game.engine.hash()),
  };
}
