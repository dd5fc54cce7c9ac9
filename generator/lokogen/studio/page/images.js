// Images that show when they are still on their way.

import { Component, html } from "./markup.js";
import { address } from "./server.js";
import { Img } from "./transport.js";

export class Picture extends Component {
  render({ src, alt = "", ...rest }, { loaded }) {
    const isHere = loaded === src || src.startsWith("data:");
    const done = () => isHere || this.setState({ loaded: src });
    return html`<${Img}
      alt=${alt}
      draggable=${false}
      data-loading=${isHere ? undefined : ""}
      ...${{ ...rest, src, onLoad: done, onError: done }}
    />`;
  }
}

// Small tiles are drawn sooner, and are enough for an ordinary screen.
export const tileSize = () => (devicePixelRatio > 1.2 ? {} : { size: "small" });

// The images that came with an answer, by their address, for as long as a tile shows them.
let enclosed = new Map();

export function keepImages(images, deck) {
  const shown = new Set(Object.values(deck?.tiles ?? {}).flatMap((tile) => tile.layers));
  enclosed = new Map([...enclosed, ...Object.entries(images)].filter(([src]) => shown.has(src)));
}

// A tile is its scenery with the rest laid over it.
export const Face = ({ layers }) =>
  html`<span class="face">
    ${layers.map((src) => html`<${Picture} src=${enclosed.get(src) ?? address(src, tileSize())} />`)}
  </span>`;

export const Waiting = ({ children }) => html`<p class="waiting" role="status">${children}</p>`;
