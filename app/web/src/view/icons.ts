/** Strokes on a grid of 24 by 24. */
const paths = {
  pause: "M8 5v14M16 5v14",
  rewind: "M11 7v10l-7-5zM20 7v10l-7-5z",
  faster: "M4 7v10l7-5zM13 7v10l7-5z",
  fullScreen: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  undo: "M9 4 4 9l5 5M4 9h10a5.5 5.5 0 0 1 0 11h-3",
  palette: "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h6v6h-6z",
  open: "M12 5a7 7 0 1 0 0 14 7 7 0 0 0 0-14",
  met: "m4 13 5 5L20 6",
  failed: "M6 6l12 12M18 6 6 18",
  left: "m15 5-7 7 7 7",
  right: "m9 5 7 7-7 7",
  up: "m5 15 7-7 7 7",
  down: "m5 9 7 7 7-7",
  jump: "M12 16V4M6 10l6-6 6 6M5 20h14",
  tool: "M4 20 16 8M8 4c6-1 13 6 12 12-3-5-7-9-12-12",
  use: "M5 20h14M11 20l4-11M16 4a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5",
  next: "M4 8h15l-4-4M20 16H5l4 4",
};

export type IconName = keyof typeof paths;

export function icon(name: IconName): SVGElement {
  const namespace = "http://www.w3.org/2000/svg";
  const picture = document.createElementNS(namespace, "svg");
  picture.setAttribute("class", `icon icon-${name}`);
  picture.setAttribute("viewBox", "0 0 24 24");
  picture.setAttribute("aria-hidden", "true");
  picture.appendChild(document.createElementNS(namespace, "path")).setAttribute("d", paths[name]);
  return picture;
}
