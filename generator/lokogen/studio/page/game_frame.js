// The game on a screen, in a frame with no origin, so that it can reach neither this page nor the
// studio. Such a frame cannot keep a game, so this page keeps it, and gives it back in the address.

import { ShareDialog } from "./host.js";
import { Waiting } from "./images.js";
import { make } from "./making.js";
import { Component, html, icon } from "./markup.js";
import { errorsOf } from "./problems.js";
import { address } from "./server.js";
import { Frame } from "./transport.js";
import { say } from "./words.js";

const isShown = (desk) => desk.view === "play" && !errorsOf(desk).length;
const keyOf = (desk) => `game/${desk.name}`;

// It is kept while another view is shown, so the game waits until the deck changes.
export class GameFrame extends Component {
  get game() {
    return this.base?.querySelector?.("iframe")?.contentWindow;
  }

  hear = ({ source, data }) => {
    if (source === this.game) sessionStorage.setItem(keyOf(this.props.desk), data.savedGame);
  };

  componentDidMount() {
    addEventListener("message", this.hear);
  }

  componentWillUnmount() {
    removeEventListener("message", this.hear);
  }

  componentDidUpdate() {
    const isHidden = !isShown(this.props.desk);
    if (this.state.isLoaded && isHidden !== Boolean(this.isHidden)) {
      this.isHidden = isHidden;
      this.game.postMessage({ isHidden }, "*");
    }
  }

  render({ desk }, { isLoaded }) {
    if (!this.source && !isShown(desk)) return null;
    const saved = encodeURIComponent(sessionStorage.getItem(keyOf(desk)) ?? "");
    this.source ??= `${address("play", { deck: desk.name })}#${saved}`;
    return html`<div class="game" hidden=${!isShown(desk)}>
      ${!isLoaded && html`<${Waiting}>${say("drawing")}<//>`}
      <${Frame}
        title=${say("view.play")}
        sandbox="allow-scripts"
        src=${this.source}
        onLoad=${() => this.setState({ isLoaded: true })}
      />
    </div>`;
  }
}

export class GameButtons extends Component {
  render({ desk }, { isSharing }) {
    const share = (isSharing) => () => this.setState({ isSharing });
    return html`<div class="game-buttons">
      <button onClick=${share(true)}>${say("sharing")}</button>
      <button onClick=${() => make(desk, "play")}>${icon("down")}${say("play.save")}</button>
      ${isSharing && html`<${ShareDialog} desk=${desk} onClose=${share(false)} />`}
    </div>`;
  }
}
