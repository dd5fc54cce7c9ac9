// Preact and htm, which the server offers from ../vendor beside the page's own files.

import htm from "./htm.module.js";
import { h } from "./preact.module.js";

export { Component, render } from "./preact.module.js";
export const html = htm.bind(h);

const ICONS = {
  back: "M15 5l-7 7 7 7",
  on: "M9 5l7 7-7 7",
  undo: "M9 4L4 9l5 5M4 9h10a5.5 5.5 0 010 11h-4",
  redo: "M15 4l5 5-5 5M20 9H10a5.5 5.5 0 000 11h4",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  cross: "M6 6l12 12M18 6L6 18",
  tick: "M5 13l4 4L19 7",
  turn: "M20 4v5h-5M20 9a8.3 8.3 0 10.2 5",
  clock: "M12 3a9 9 0 100 18 9 9 0 000-18M12 7v5l3.5 2",
  bin: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
  down: "M12 4v11M7 11l5 5 5-5M5 20h14",
  photo: "M3 8h4l2-3h6l2 3h4v11H3zM12 10a3 3 0 100 6 3 3 0 000-6",
};

export const icon = (name) =>
  html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${ICONS[name]} /></svg>`;

export const IconButton = ({ name, label, ...rest }) =>
  html`<button class="round" aria-label=${label} title=${label} ...${rest}>${icon(name)}</button>`;
