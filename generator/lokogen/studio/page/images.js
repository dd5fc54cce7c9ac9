// Images that show when they are still on their way.

import { Component, html } from "./markup.js";

export class Picture extends Component {
  render({ src, alt = "", ...rest }, { loaded }) {
    const done = () => this.setState({ loaded: src });
    return html`<img
      alt=${alt}
      draggable=${false}
      data-loading=${loaded === src ? undefined : ""}
      ...${{ ...rest, src, onLoad: done, onError: done }}
    />`;
  }
}

// A tile is its scenery with the rest laid over it.
export const Face = ({ layers }) =>
  html`<span class="face">${layers.map((src) => html`<${Picture} src=${src} />`)}</span>`;

export const Waiting = ({ children }) => html`<p class="waiting" role="status">${children}</p>`;
