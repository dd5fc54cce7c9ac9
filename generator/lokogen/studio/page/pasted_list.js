// A list is typed or pasted here, and shown as it was read before it becomes a game.

import { Dialog } from "./dialog.js";
import { Segments } from "./fields.js";
import { Component, html } from "./markup.js";
import { notes } from "./problems.js";
import { ask } from "./server.js";
import { store } from "./store.js";
import { Img } from "./transport.js";
import { choices, linesOf, say, tongue } from "./words.js";

const CALM_MS = 300;
const LOADS = ["pictures", "words", "names"];
const WORDED = ["word", "caption", "second_caption", "text", "picture"];
const EMPTY = { words: "", columns: null, loads: null };

// It outlasts a window that was closed by mistake, but not the game that is made of it.
let wish = EMPTY;

function Column({ column, columns, roles, onChange }) {
  const n = column.column;
  // No two columns play one part, so the one that had it gets this one's.
  const recast = (role) =>
    columns.map((each) => {
      if (each === column) return { ...each, role };
      return role && each.role === role ? { ...each, role: column.role } : each;
    });
  const translated = (language) =>
    columns.map((each) => (each === column ? { ...each, language } : each));
  const isLast = columns.every((each) => each === column || !each.role);
  const select = (key, options, changed) => html`<select
    aria-label=${say(`list.${key}`, { n })}
    value=${column[key] ?? ""}
    onChange=${({ target }) => onChange(changed(target.value || null))}
  >${options.map(([value, name]) => html`<option key=${value} value=${value}>${name}</option>`)}</select>`;
  return html`<th scope="col">
    ${select("role", [...Object.entries(roles), ...(isLast ? [] : [["", say("list.unused")]])], recast)}
    ${WORDED.includes(column.role) && select("language", [...Object.entries(choices.languages), ["", say("list.other")]], translated)}
  </th>`;
}

function Reading({ reading, columns, loads, onChange }) {
  const { rows, images, roles } = reading;
  const hasImages = images.some(Boolean);
  return html`<${Segments}
      label=${say("list.loads")}
      options=${LOADS.map((each) => [each, say(`list.loads.${each}`)])}
      value=${loads}
      onChoose=${(loads) => onChange({ loads })}
    />
    <div class="reading" role="region" tabindex="0" aria-label=${say("list.read")}>
      <table>
        <thead><tr>
          ${hasImages && html`<td class="found" />`}
          ${columns.map((column) => html`<${Column} key=${column.column} ...${{ column, columns, roles }} onChange=${(columns) => onChange({ columns })} />`)}
        </tr></thead>
        <tbody>
          ${rows.map(
            (cells, at) => html`<tr>
              ${hasImages && html`<td class="found">${images[at] && html`<${Img} alt="" loading="lazy" src=${images[at]} />`}</td>`}
              ${cells.map((cell, n) => html`<td>${columns[n]?.role ? cell : html`<del>${cell}</del>`}</td>`)}
            </tr>`,
          )}
        </tbody>
      </table>
    </div>
    ${reading.notes.map((note) => html`<p class="hint">${note}</p>`)}`;
}

export class ListDialog extends Component {
  componentDidMount() {
    this.read();
  }

  componentWillUnmount() {
    clearTimeout(this.timer);
  }

  change(values, delay = 0) {
    wish = { ...wish, ...values };
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.read(), delay);
    this.forceUpdate();
  }

  async read() {
    const asked = wish;
    if (!asked.words.trim()) return this.setState({ reading: null, failure: null });
    const outcome = await ask("reading", {}, { language: tongue, ...asked }).then(
      (reading) => ({ reading, failure: null }),
      // After a choice that does not work, the table stays, so that it can be taken back.
      (failure) => ({
        failure: linesOf(failure),
        ...(!asked.columns && !asked.loads && { reading: null }),
      }),
    );
    if (asked === wish) this.setState({ ...outcome, shown: asked });
  }

  render({ onClose, begin }, { reading, failure, shown }) {
    const isShown = shown === wish && !failure;
    const go = async () => {
      if (await begin({ from: "words", ...wish }, (failure) => this.setState({ failure })))
        wish = EMPTY;
    };
    return html`<${Dialog} title=${say("start.words")} onClose=${onClose}>
      <div class="field">
        <label for="words">${say("words.how")}</label>
        <textarea
          id="words"
          rows="4"
          placeholder=${say("words.example")}
          value=${wish.words}
          onInput=${({ target }) => this.change({ ...EMPTY, words: target.value }, CALM_MS)}
        />
      </div>
      <div role="alert">${notes(failure ?? reading?.problems ?? [])}</div>
      ${
        reading &&
        html`<${Reading}
          reading=${reading}
          columns=${(!isShown && wish.columns) || reading.columns}
          loads=${wish.loads ?? reading.loads}
          onChange=${(values) => this.change(values)}
        />`
      }
      <div class="foot">
        <button class="primary" disabled=${!isShown || store.isBeginning} onClick=${go}>${say("words.go")}</button>
      </div>
    <//>`;
  }
}
