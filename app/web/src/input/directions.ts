import type { Point } from "../reports";

export const directions = ["left", "right", "up", "down"] as const;
export type Direction = (typeof directions)[number];

export const wayOf: Record<Direction, Point> = {
  left: { x: -1, y: 0 },
  right: { x: 1, y: 0 },
  up: { x: 0, y: -1 },
  down: { x: 0, y: 1 },
};

export function isDirection(name: string | undefined): name is Direction {
  return directions.some((direction) => direction === name);
}

/** Returns what a stick holds: nothing near its middle, and two directions on a diagonal. */
export function directionsOf(stick: Point, deadZone: number): Direction[] {
  const length = Math.hypot(stick.x, stick.y);
  return directions.filter((direction) => {
    const { x, y } = wayOf[direction];
    return length > deadZone && x * stick.x + y * stick.y > length / 2;
  });
}
