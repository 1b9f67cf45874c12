import type { Status } from "../reports";

export interface Result {
  ticks: number;
  /** Only a puzzle has one. */
  score: number | null;
}

/** It stands in where the browser denies its storage. */
const ofThisVisit = new Map<string, Result>();

function keyOf(levelId: string): string {
  return `silt.best.${levelId}`;
}

function isResult(value: unknown): value is Result {
  if (typeof value !== "object" || !value || !("ticks" in value && "score" in value)) return false;
  return Number.isInteger(value.ticks) && (value.score === null || Number.isInteger(value.score));
}

function storedResultOf(levelId: string): Result | null {
  try {
    const stored: unknown = JSON.parse(localStorage.getItem(keyOf(levelId)) ?? "null");
    return isResult(stored) ? stored : null;
  } catch {
    return null;
  }
}

function isBetter(result: Result, other: Result): boolean {
  const lead = (result.score ?? 0) - (other.score ?? 0);
  return lead === 0 ? result.ticks < other.ticks : lead > 0;
}

/** Returns null for a level that has never been won. */
export function bestOf(levelId: string): Result | null {
  return ofThisVisit.get(levelId) ?? storedResultOf(levelId);
}

export function recordWin(levelId: string, status: Status): void {
  const result = { ticks: status.endTick, score: status.score };
  const best = bestOf(levelId);
  if (best && !isBetter(result, best)) return;
  try {
    localStorage.setItem(keyOf(levelId), JSON.stringify(result));
  } catch {
    ofThisVisit.set(levelId, result);
  }
}
