/** What `window.silt` resolves to. Others' scripts rely on it, and `docs/web.md` describes it. */
export interface Silt {
  pause(): void;
  resume(): void;
  restart(): void;
  step(ticks: number): void;
  tick(): number;
  hash(): string;
}

declare global {
  interface Window {
    silt: Promise<Silt>;
  }
}
