// A game as a link. It stands after the `#`, which a browser sends to no server.

import { Dialog } from "./dialog.js";
import { Segments } from "./fields.js";
import { Waiting } from "./images.js";
import { Component, html } from "./markup.js";
import { notes } from "./problems.js";
import { QrCode } from "./qr_code.js";
import { allSaved } from "./saving.js";
import { ask } from "./server.js";
import { linesOf, say } from "./words.js";

const PURPOSES = ["play", "copy"];

export class LinkDialog extends Component {
  componentDidMount() {
    this.choose("play");
  }

  async choose(purpose) {
    this.setState({ purpose, link: null, isCopied: false });
    await allSaved();
    const start = `${location.href.split("#")[0]}#${purpose}/`;
    await ask("link", { deck: this.props.desk.name, start }).then(
      (link) => this.state.purpose === purpose && this.setState({ link }),
      (failure) => this.setState({ failure }),
    );
  }

  render({ onClose }, { purpose, link, failure, isCopied }) {
    const copy = () =>
      navigator.clipboard.writeText(link.address).then(() => this.setState({ isCopied: true }));
    const ready =
      () => html`${link.code ? html`<${QrCode} rows=${link.code} />` : html`<p>${say("link.too_long")}</p>`}
      <input readonly aria-label=${say("sharing")} value=${link.address} onFocus=${({ target }) => target.select()} />
      <button class="primary" onClick=${copy}>${isCopied ? say("link.copied") : say("link.copy")}</button>
      <p class="hint">${say("link.about")}</p>`;
    return html`<${Dialog} title=${say("sharing")} onClose=${onClose}>
      ${
        failure
          ? notes(linesOf(failure))
          : html`<div class="shared">
              <${Segments}
                label=${say("link.for")}
                options=${PURPOSES.map((each) => [each, say(`link.for.${each}`)])}
                value=${purpose}
                onChoose=${(each) => this.choose(each)}
              />
              ${link ? ready() : html`<${Waiting}>${say("drawing")}<//>`}
            </div>`
      }
    <//>`;
  }
}
