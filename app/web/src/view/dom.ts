/** A string always becomes a text node, so nothing from a level can be taken for markup. */
export type Child = Node | string | null | false;

export function create<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  className: string,
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  if (className) element.className = className;
  for (const child of children) if (child) element.append(child);
  return element;
}

export function button(
  className: string,
  click: () => void,
  ...children: Child[]
): HTMLButtonElement {
  const element = create("button", className, ...children);
  element.type = "button";
  element.addEventListener("click", click);
  return element;
}

/** Names something that shows only a picture. */
export function labelled<Kind extends HTMLElement>(element: Kind, label: string): Kind {
  element.setAttribute("aria-label", label);
  element.title = label;
  return element;
}

export function swatch(colour: string): HTMLElement {
  const element = create("span", "swatch");
  element.style.background = colour;
  return element;
}

export function setPressed(element: HTMLElement, isPressed: boolean): void {
  if (element.getAttribute("aria-pressed") !== String(isPressed))
    element.setAttribute("aria-pressed", String(isPressed));
}

export function setText(element: HTMLElement, text: string): void {
  if (element.textContent !== text) element.textContent = text;
}

/** Returns a function that fills the element from a value, unless that is as it was. */
export function liveContent<Value>(
  element: HTMLElement,
  render: (value: Value) => Child[],
): (value: Value) => void {
  let shown: string | undefined;
  return (value) => {
    const key = JSON.stringify(value);
    if (key === shown) return;
    shown = key;
    element.replaceChildren(...render(value).flatMap((child) => (child ? [child] : [])));
  };
}
