import type { Brush } from "../play/brush";
import { colourOf } from "../play/level";
import type { Material } from "../reports";
import { words } from "../words/words";
import { button, type Child, create, swatch } from "./dom";
import { Menu } from "./menu";

/** A large card with a heading and a way back, whose content scrolls. */
function sheet(heading: string, close: () => void, ...content: Child[]): Menu {
  const header = create("header", "", create("h2", "", heading), button("", close, words.back));
  const card = create("div", "card sheet", header, create("div", "scroll", ...content));
  return new Menu(create("div", "overlay dim", card), { label: heading, back: close });
}

export function aboutSheet(notices: string, close: () => void): Menu {
  const text = create("pre", "notices", notices);
  text.lang = "en";
  return sheet(words.licences, close, text);
}

export function paletteSheet(materials: Material[], brush: Brush, close: () => void): Menu {
  const groups = new Map<string, HTMLElement>();
  for (const material of materials) {
    const category = material.category || words.otherMaterials;
    const group = groups.get(category) ?? create("div", "materials");
    groups.set(category, group);
    const pick = (): void => {
      brush.pick(material);
      close();
    };
    const className = brush.holds(material) ? "ink preferred" : "ink";
    const name = create("span", "name", material.name);
    group.append(button(className, pick, swatch(colourOf(material)), name));
  }
  const sections = [...groups].map(([category, group]) =>
    create("section", "", create("h3", "", category), group),
  );
  return sheet(words.materials, close, ...sections);
}
