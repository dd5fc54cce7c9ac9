// The picture library, by a word, a sound or a topic.

import { isUndo } from "./fields.js";
import { Picture } from "./images.js";
import { Component, html } from "./markup.js";
import { meanwhile } from "./saving.js";
import { ask } from "./server.js";
import { choices, say } from "./words.js";

const PLACES = ["start", "middle", "end"];

export class Picker extends Component {
  state = { word: "", topic: choices.topics[0], found: null };

  componentDidMount() {
    this.look({});
  }

  componentDidUpdate({ language }) {
    if (language !== this.props.language) this.look({});
  }

  look(wish) {
    this.wish = { word: "", topic: this.state.topic, ...this.wish, ...wish };
    this.setState(this.wish);
    const asking = ask("pictures", { ...this.wish, language: this.props.language }).catch(() => []);
    this.asking = asking;
    asking.then((found) => asking === this.asking && this.setState({ found }));
  }

  // Ctrl-Z takes back letters in the box, but once a picture is picked, it takes back the picture.
  async onKeyDown(event) {
    if (isUndo(event) && this.isTyping) event.stopPropagation();
    if (event.key !== "Enter" || !this.wish.word.trim()) return;
    this.isTyping = false;
    const { onPick } = this.props; // for the tile that is chosen now
    await meanwhile(this.asking.then(([first]) => first && onPick(first.name)));
  }

  render({ id, onPick, children }, { word, topic, found, at }) {
    const onInput = ({ target }) => {
      this.isTyping = true;
      this.look({ word: target.value });
    };
    return html`<div class="picker">
      <div class="search">
        <input
          id=${id}
          type="search"
          autocomplete="off"
          aria-label=${say("search")}
          placeholder=${say("search")}
          value=${word}
          onInput=${onInput}
          onKeyDown=${(event) => this.onKeyDown(event)}
        />
        <select
          aria-label=${say("topic")}
          value=${word.trim() ? "" : topic}
          onChange=${({ target }) => this.look({ word: "", at: "", topic: target.value })}
        >
          <option value="" disabled>${say("topic")}</option>
          ${choices.topics.map((each) => html`<option value=${each}>${say(`topic.${each}`)}</option>`)}
        </select>
        ${
          word.trim() &&
          html`<label for="${id}-at">${say("search.sound")}</label>
          <select id="${id}-at" value=${at ?? ""} onChange=${({ target }) => this.look({ at: target.value })}>
            <option value="">${say("search.sound.word")}</option>
            ${PLACES.map((each) => html`<option value=${each}>${say(`search.sound.${each}`)}</option>`)}
          </select>`
        }
      </div>
      ${children}
      <p class="hint" role="status">${found?.length === 0 && say("nothing")}</p>
      <div class="library">
        ${found?.map(
          ({ name, image }) => html`<button key=${image} onClick=${() => onPick(name)}>
            <${Picture} src=${image} loading="lazy" />${name}
          </button>`,
        )}
      </div>
    </div>`;
  }
}
