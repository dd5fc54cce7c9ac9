// A modal window. Only a click or a key opens one, so it never takes the focus from typing.

import { Component, html, IconButton } from "./markup.js";
import { say } from "./words.js";

export class Dialog extends Component {
  componentDidMount() {
    this.base.showModal();
    this.base.querySelector("textarea")?.focus();
  }

  componentWillUnmount() {
    this.base.close(); // which gives the focus back
  }

  render({ title, onClose, children }) {
    return html`<dialog aria-labelledby="dialog-title" onCancel=${onClose}>
      <div class="heading">
        <h2 id="dialog-title" aria-live="polite">${title}</h2>
        <${IconButton} name="cross" label=${say("close")} onClick=${onClose} />
      </div>
      ${children}
    </dialog>`;
  }
}
