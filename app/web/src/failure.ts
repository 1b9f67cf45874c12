import { create } from "./view/dom";
import { fill, words } from "./words/words";

/** A module whose one function uses a vector. */
// prettier-ignore
const simdProbe = [
  0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123, 3, 2, 1, 0,
  10, 10, 1, 8, 0, 65, 0, 253, 15, 253, 98, 11,
];

class MissingFeature extends Error {}

let hasFailed = false;

export function requireFeatures(): void {
  if (typeof WebAssembly !== "object") throw new MissingFeature("WebAssembly");
  if (!WebAssembly.validate(new Uint8Array(simdProbe)))
    throw new MissingFeature("WebAssembly SIMD");
  if (typeof DecompressionStream !== "function") throw new MissingFeature("DecompressionStream");
}

/** Whether the game has been replaced by a message. */
export function isBroken(): boolean {
  return hasFailed;
}

/** The module traps when it gets no more memory, and the browser throws a range error. */
export function isTrap(error: unknown): boolean {
  return (
    error instanceof RangeError ||
    (typeof WebAssembly === "object" && error instanceof WebAssembly.RuntimeError)
  );
}

/** Replaces the game with words that say what went wrong. */
export function showFailure(error: unknown): void {
  if (hasFailed) return;
  hasFailed = true;
  const box = create("div", "failure");
  box.setAttribute("role", "alert");
  if (error instanceof MissingFeature) {
    box.append(create("p", "", fill(words.lacksFeature, error.message)));
  } else {
    box.append(create("p", "", isTrap(error) ? words.outOfMemory : words.failed));
    box.append(create("small", "", String(error)));
  }
  document.body.textContent = "";
  document.body.append(box);
}
