import { isBroken, showFailure } from "./failure";
import { type GameData, inflate, type LevelData } from "./game_data";
import type { Audience } from "./input/audience";
import type { Controls } from "./input/controls";
import { noteDevice } from "./input/device";
import { Gamepads } from "./input/gamepads";
import { listenToKeyboard } from "./input/keyboard";
import { Game } from "./play/game";
import { type Level, titleOf } from "./play/level";
import { create } from "./view/dom";
import { levelMenu } from "./view/level_menu";
import type { Menu } from "./view/menu";
import { MenuStack } from "./view/menu_stack";
import { PlayScreen } from "./view/play_screen";
import { aboutSheet, paletteSheet } from "./view/sheets";

/** The whole page. It always has one level loaded, also behind the menu of levels. */
export class App implements Audience {
  /** While a script holds the game, no frame advances it. */
  isHeld = false;

  private readonly ground = create("div", "");
  private readonly menus = new MenuStack(this.ground);
  private readonly gamepads = new Gamepads(this);
  private readonly title: string;
  private screen: PlayScreen;
  private lastFrame: number | null = null;
  private isLoading = false;

  constructor(
    private readonly data: GameData,
    first: Level,
    private readonly load: (level: LevelData) => Promise<Level>,
  ) {
    document.title = this.title = data.title || titleOf(first.data);
    document.body.append(this.ground);
    this.screen = this.createScreen(first);
    if (data.levels.length > 1) this.showLevels();
    else if (window.top === window.self || document.hasFocus()) this.game.proceed();
    this.listen();
    requestAnimationFrame((now) => this.frame(now));
  }

  get game(): Game {
    return this.screen.game;
  }

  get controls(): Controls {
    return this.screen.controls;
  }

  get menu(): Menu | null {
    return this.menus.top ?? this.screen.menu;
  }

  /** Closes whatever lies over the level's screen. */
  showGame(): void {
    this.menus.clear();
  }

  private listen(): void {
    listenToKeyboard(this);
    const takePress = ({ pointerType }: PointerEvent): void => {
      if (pointerType === "touch") noteDevice("touch");
      if (!document.hasFocus()) window.focus();
    };
    addEventListener("pointerdown", takePress, { capture: true });
    addEventListener("blur", () => {
      if (!this.isHeld && this.game.stage !== "waiting") this.game.pause();
      // The release of whatever is held will go elsewhere.
      this.controls.releaseAll();
    });
    document.addEventListener("visibilitychange", () => {
      this.lastFrame = null;
      this.controls.releaseAll();
    });
  }

  private frame(now: number): void {
    if (isBroken()) return;
    const elapsedMs = Math.max(now - (this.lastFrame ?? now), 0);
    this.lastFrame = now;
    try {
      this.gamepads.poll(now);
      const isHidden = document.hidden || document.visibilityState === "hidden";
      if (!this.isHeld && !isHidden) this.screen.advance(elapsedMs);
      this.screen.drawIfChanged();
    } catch (error) {
      showFailure(error);
    }
    requestAnimationFrame((next) => this.frame(next));
  }

  private createScreen(level: Level): PlayScreen {
    const { levels } = this.data;
    const next = levels[levels.indexOf(level.data) + 1];
    const screen = new PlayScreen(new Game(level), {
      playNext: next ? () => this.play(next) : null,
      showLevels: levels.length > 1 ? () => this.showLevels() : null,
      showAbout: () => this.showAbout(),
      showPalette: (brush) =>
        this.menus.push(paletteSheet(level.palette, brush, () => this.menus.pop())),
    });
    this.ground.append(screen.element);
    return screen;
  }

  private play(level: LevelData): void {
    if (this.isLoading) return;
    this.isLoading = true;
    this.load(level)
      .then((loaded) => {
        this.isLoading = false;
        this.screen.close();
        this.screen = this.createScreen(loaded);
        this.showGame();
        this.game.proceed();
      })
      .catch(showFailure);
  }

  private showLevels(): void {
    this.menus.push(
      levelMenu(this.title, this.data.levels, {
        play: (level) => this.play(level),
        showAbout: () => this.showAbout(),
        back: this.game.stage === "unopened" ? undefined : () => this.menus.pop(),
      }),
    );
  }

  private showAbout(): void {
    void inflate(this.data.notices).then((bytes) =>
      this.menus.push(aboutSheet(new TextDecoder().decode(bytes), () => this.menus.pop())),
    );
  }
}
