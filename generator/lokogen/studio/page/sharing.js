// Sharing the game with the tablets on the same network, for as long as its dialog is open.

import { Dialog } from "./dialog.js";
import { Waiting } from "./images.js";
import { Component, html } from "./markup.js";
import { notes } from "./problems.js";
import { QrCode } from "./qr_code.js";
import { allSaved } from "./saving.js";
import { address, ask, freshId } from "./server.js";
import { store } from "./store.js";
import { linesOf, say } from "./words.js";

export class ShareDialog extends Component {
  id = freshId(); // so that it ends no other dialog's share

  // Unlike a request, a beacon is sent even as the page closes.
  stop = () => navigator.sendBeacon(address("share", { id: this.id }));

  // The browser may show this page again, as it was left.
  leave = () => {
    this.stop();
    this.props.onClose();
  };

  componentDidMount() {
    addEventListener("pagehide", this.leave);
    this.started = allSaved()
      .then(() => ask("share", { id: this.id, deck: this.props.desk.name }, {}))
      .then(
        (shared) => this.setState({ shared }),
        (failure) => this.setState({ failure }),
      );
  }

  componentWillUnmount() {
    removeEventListener("pagehide", this.leave);
    this.started.then(this.stop);
  }

  render({ onClose }, { shared, failure: refusal }) {
    const failure = store.isOffline ? { reason: "offline" } : refusal;
    const ready = () => html`<div class="shared">
      <p>${say("sharing.how")}</p>
      <${QrCode} rows=${shared.code} />
      <code>${shared.address}</code>
      <p class="hint">${say("sharing.until")}</p>
      <p class="hint">${say("sharing.firewall")}</p>
      <button onClick=${onClose}>${say("sharing.stop")}</button>
    </div>`;
    return html`<${Dialog} title=${say("sharing")} onClose=${onClose}>
      ${failure ? notes(linesOf(failure)) : shared ? ready() : html`<${Waiting}>${say("drawing")}<//>`}
    <//>`;
  }
}
