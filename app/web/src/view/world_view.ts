import type { Placement } from "../engine";
import { wayOf } from "../input/directions";
import type { Game } from "../play/game";
import type { Box, Point } from "../reports";
import { words } from "../words/words";
import { create } from "./dom";

export interface Cursor {
  cell: Point;
  /** That of the brush, if a press would paint. */
  diameter: number | null;
  hasCross: boolean;
}

function contextOf(canvas: HTMLCanvasElement): CanvasRenderingContext2D {
  const context = canvas.getContext("2d", { alpha: false });
  if (!context) throw new RangeError("there is no room for a canvas");
  return context;
}

/** Draws the world on a canvas that has one pixel for each of the screen's. */
export class WorldView {
  readonly canvas = create("canvas", "world");
  /** In CSS pixels. */
  size = { width: 1, height: 1 };

  private readonly context = contextOf(this.canvas);
  private readonly cells = contextOf(create("canvas", ""));
  private readonly observer = new ResizeObserver(([entry]) => {
    if (entry && this.canvas.isConnected) this.resize(entry);
  });
  private camera: Pick<Placement, "zoom" | "origin"> = { zoom: 1, origin: { x: 0, y: 0 } };
  /** Real pixels for each CSS pixel. */
  private density = 1;

  constructor(
    private readonly game: Game,
    private readonly onResize: () => void,
  ) {
    this.canvas.setAttribute("role", "img");
    this.canvas.setAttribute("aria-label", words.level);
    this.observer.observe(this.canvas);
  }

  close(): void {
    this.observer.disconnect();
  }

  /** The density changes without a resize when the window moves to another screen. */
  checkDensity(): void {
    if (this.density === devicePixelRatio) return;
    this.observer.unobserve(this.canvas);
    this.observer.observe(this.canvas);
  }

  cellAt(position: Point): Point {
    const { zoom, origin } = this.camera;
    return {
      x: Math.floor((position.x * this.density - origin.x) / zoom),
      y: Math.floor((position.y * this.density - origin.y) / zoom),
    };
  }

  positionOf(cell: Point): Point {
    const { x, y } = this.pixelOf(cell);
    return { x: x / this.density, y: y / this.density };
  }

  draw(cursor: Cursor | null): void {
    const { canvas, context, cells, game } = this;
    const { image, zoom, origin, step, area } = game.engine.draw(canvas.width, canvas.height);
    this.camera = { zoom, origin };
    if (cells.canvas.width < image.width) cells.canvas.width = image.width;
    if (cells.canvas.height < image.height) cells.canvas.height = image.height;
    cells.putImageData(image, 0, 0);
    context.fillStyle = "#0a0b0f";
    context.fillRect(0, 0, canvas.width, canvas.height);
    context.imageSmoothingEnabled = zoom * step < 1;
    const covered = this.rectangleOf({
      x: area.x * step,
      y: area.y * step,
      width: area.width * step,
      height: area.height * step,
    });
    context.drawImage(cells.canvas, 0, 0, image.width, image.height, ...covered);
    if (game.takesStrokes && game.puzzle?.regions.length) this.drawRegions(game.puzzle.regions);
    if (cursor) this.drawCursor(cursor);
  }

  private resize(entry: ResizeObserverEntry): void {
    const { width, height } = entry.contentRect;
    this.size = { width, height };
    this.density = devicePixelRatio;
    // Only the browser knows how it rounds to the screen's pixels, but not every one tells.
    const [exact] = (entry as Partial<ResizeObserverEntry>).devicePixelContentBoxSize ?? [];
    const pixelsOf = (length: number, told = NaN): number =>
      Math.abs(told - length * this.density) <= 1 ? told : Math.round(length * this.density);
    this.canvas.width = pixelsOf(width, exact?.inlineSize);
    this.canvas.height = pixelsOf(height, exact?.blockSize);
    this.onResize();
  }

  private pixelOf(cell: Point): Point {
    const { zoom, origin } = this.camera;
    return { x: Math.round(origin.x + cell.x * zoom), y: Math.round(origin.y + cell.y * zoom) };
  }

  private rectangleOf(box: Box, margin = 0): [number, number, number, number] {
    const { x, y } = this.pixelOf(box);
    const end = this.pixelOf({ x: box.x + box.width, y: box.y + box.height });
    return [x - margin, y - margin, end.x - x + 2 * margin, end.y - y + 2 * margin];
  }

  /** Shades what lies outside the regions, and frames them as one. */
  private drawRegions(regions: Box[]): void {
    const { canvas, context } = this;
    const { width, height } = this.game.description;
    context.save();
    for (const region of regions) {
      context.beginPath();
      context.rect(0, 0, canvas.width, canvas.height);
      context.rect(...this.rectangleOf(region));
      context.clip("evenodd");
    }
    context.fillStyle = "rgb(0 0 0 / 24%)";
    context.fillRect(...this.rectangleOf({ x: 0, y: 0, width, height }));
    context.beginPath();
    for (const region of regions)
      context.rect(...this.rectangleOf(region, Math.round(2 * this.density)));
    context.fillStyle = "rgb(255 206 92 / 82%)";
    context.fill();
    context.restore();
  }

  private drawCursor({ cell, diameter, hasCross }: Cursor): void {
    const { context, density } = this;
    const offset = ((diameter ?? 1) % 2) / 2;
    const { x, y } = this.pixelOf({ x: cell.x + offset, y: cell.y + offset });
    const radius = ((diameter ?? 0) * this.camera.zoom) / 2;
    context.beginPath();
    context.arc(x, y, radius, 0, 2 * Math.PI);
    for (const way of hasCross ? Object.values(wayOf) : []) {
      const [near, far] = [radius + 3 * density, radius + 11 * density];
      context.moveTo(x + way.x * near, y + way.y * near);
      context.lineTo(x + way.x * far, y + way.y * far);
    }
    context.lineWidth = 3.5 * density;
    context.strokeStyle = "rgb(0 0 0 / 55%)";
    context.stroke();
    context.lineWidth = 1.5 * density;
    context.strokeStyle = "white";
    context.stroke();
  }
}
