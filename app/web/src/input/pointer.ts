import type { Brush } from "../play/brush";
import type { Source } from "../play/controller";
import type { Game } from "../play/game";
import type { Point } from "../reports";
import type { WorldView } from "../view/world_view";

const source: Source = "pointer";
/** The share of the picture's shorter side that a steered cursor crosses in a second. */
const cursorSpeed = 0.7;
const wheelNotch = 100;

/** The place that is pointed at, by a mouse, a finger, or a cursor that keys or a stick steer. */
export class Pointer {
  /** Whether the page has to draw a cursor, as the browser has none there. */
  isSteered = false;

  /** In CSS pixels from the picture's corner. */
  private position: Point | null = null;
  private pressedId: number | null = null;
  private wheelTurn = 0;
  private readonly pushes = new Map<Source, Point>();

  constructor(
    private readonly game: Game,
    private readonly brush: Brush,
    private readonly view: WorldView,
  ) {
    const { canvas } = view;
    canvas.addEventListener("pointerdown", (event) => this.takePress(event));
    canvas.addEventListener("pointermove", (event) => this.takeMove(event));
    canvas.addEventListener("pointerup", (event) => this.takeRelease(event));
    canvas.addEventListener("pointercancel", (event) => this.takeRelease(event));
    canvas.addEventListener("pointerleave", () => {
      if (this.pressedId === null && !this.isSteered) this.moveTo(null);
    });
    canvas.addEventListener("wheel", (event) => this.takeWheel(event), { passive: false });
  }

  /** Pulls a lever, begins a stroke or uses the player's tool, whichever there is. */
  press(isPrimary = true): void {
    const { game } = this;
    if (!this.position) this.moveCursorBy({ x: 0, y: 0 });
    const cell = game.pointer;
    if (!cell || !game.isLive) return;
    if (!game.description.hasPlayer && game.stage === "running" && game.status.lever) {
      game.controller.press(source, "use", cell);
      game.controller.release(source);
    } else if (game.takesStrokes && isPrimary) {
      this.brush.press(cell);
    } else if (game.description.hasPlayer) {
      game.proceed();
      game.controller.press(source, "tool", cell);
    }
  }

  release(): void {
    this.pressedId = null;
    this.brush.release();
    this.game.controller.release(source);
  }

  /** Keeps the cursor moving, at up to 1 along each axis, until it is called with null. */
  steer(pusher: Source, push: Point | null): void {
    if (push) this.pushes.set(pusher, push);
    else this.pushes.delete(pusher);
  }

  stopSteering(): void {
    this.pushes.clear();
  }

  advance(elapsedMs: number): void {
    const { width, height } = this.view.size;
    const reach = (cursorSpeed * Math.min(width, height) * Math.min(elapsedMs, 100)) / 1000;
    for (const push of this.pushes.values())
      this.moveCursorBy({ x: push.x * reach, y: push.y * reach });
  }

  /** The camera carries the pointer over the world, although it lies still. */
  follow(): void {
    const cell = this.position && this.view.cellAt(this.position);
    this.game.pointAt(cell);
    if (!cell) return;
    this.game.controller.aim(source, cell);
    this.brush.move(cell);
  }

  private moveTo(position: Point | null): void {
    this.position = position;
    this.follow();
  }

  private moveCursorBy(way: Point): void {
    const { width, height } = this.view.size;
    const { x, y } = this.position ?? { x: width / 2, y: height / 2 };
    this.isSteered = true;
    this.moveTo({
      x: Math.min(Math.max(x + way.x, 0), width - 1),
      y: Math.min(Math.max(y + way.y, 0), height - 1),
    });
  }

  private takePress(event: PointerEvent): void {
    if (this.pressedId !== null) return;
    this.takeMove(event);
    this.view.canvas.setPointerCapture(event.pointerId);
    this.press(event.button === 0);
    this.pressedId = event.pointerId;
  }

  private takeMove(event: PointerEvent): void {
    if (this.pressedId !== null && event.pointerId !== this.pressedId) return;
    const { left, top } = this.view.canvas.getBoundingClientRect();
    this.isSteered = false;
    this.moveTo({ x: event.clientX - left, y: event.clientY - top });
  }

  private takeRelease(event: PointerEvent): void {
    if (event.pointerId === this.pressedId) this.release();
  }

  private takeWheel(event: WheelEvent): void {
    // Until the game has the focus, the wheel belongs to the page around it.
    if (!this.game.hasBrush || event.ctrlKey || !document.hasFocus()) return;
    event.preventDefault();
    // Touchpads send fractions of a notch.
    const isInPixels = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL;
    this.wheelTurn -= isInPixels ? event.deltaY : Math.sign(event.deltaY) * wheelNotch;
    if (Math.abs(this.wheelTurn) < wheelNotch) return;
    this.brush.setSize(this.brush.size + Math.sign(this.wheelTurn));
    this.wheelTurn = 0;
  }
}
