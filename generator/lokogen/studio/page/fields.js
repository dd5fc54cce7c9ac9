// Controls for a deck's values. Each shows its draft if it has one, with its problems below it.

import { choose, draftOf, finish, giveUp, isStuck, type, valueIn } from "./drafts.js";
import { Component, html, IconButton } from "./markup.js";
import { FieldNotes, fieldId, problemsOf } from "./problems.js";
import { say } from "./words.js";

const NEW_THOUGHT_MS = 3000;
let lastTyped = 0;

export function controlOf(desk, field) {
  const id = fieldId(field.owner, field.key);
  const isWrong = (problem) => problem.field === field.key && problem.severity === "error";
  return {
    id,
    "aria-describedby": `${id}-notes`,
    "aria-invalid": isStuck(draftOf(desk, field)) || problemsOf(desk, field.owner).some(isWrong),
  };
}

export const Labelled = ({ desk, field, children }) =>
  html`<div class="field">
    <label for=${fieldId(field.owner, field.key)}>${field.label}</label>
    <div class="control">${children}</div>
    <${FieldNotes} desk=${desk} field=${field} />
  </div>`;

// With `rows` it takes several lines, and Enter starts a new one.
export function Input({ desk, field, patient, ...rest }) {
  // The deck has the default in place of a value that the file has wrong.
  const inFile = problemsOf(desk, field.owner).find((p) => p.field === field.key && p.typed)?.typed;
  const isWords = !patient && !rest.inputMode;
  const onBeforeInput = ({ target, timeStamp, isComposing }) => {
    const takesAll =
      target.value && target.selectionEnd - target.selectionStart === target.value.length;
    const isNewThought = isWords && timeStamp - lastTyped > NEW_THOUGHT_MS;
    const draft = draftOf(desk, field);
    if (draft && !isComposing && (takesAll || isNewThought)) draft.isOpen = false;
    lastTyped = timeStamp;
  };
  const onInput = ({ target: { value } }) =>
    type(desk, field, value, { patient: patient || (!isWords && !value.trim()) });
  const onKeyDown = (event) => {
    const draft = draftOf(desk, field);
    const isUnsaved = isStuck(draft) || draft?.status === "typed";
    if (event.key === "Enter" && !event.isComposing && !rest.rows) finish(desk, field);
    else if (isUnsaved && (event.key === "Escape" || isUndo(event))) {
      event.preventDefault();
      giveUp(desk, field);
    }
  };
  return html`<${rest.rows ? "textarea" : "input"}
    autocomplete="off"
    value=${draftOf(desk, field)?.typed ?? inFile ?? field.read()}
    onBlur=${() => finish(desk, field)}
    ...${{ ...controlOf(desk, field), onBeforeInput, onInput, onKeyDown, ...rest }}
  />`;
}

// AltGr+Z types ż on a Polish keyboard, and counts as Ctrl+Alt. On a Cyrillic one the key is я.
export const shortcutOf = ({ ctrlKey, metaKey, altKey, key, code }) =>
  (ctrlKey || metaKey) &&
  !altKey &&
  (/^\w$/.test(key) ? key : code.replace("Key", "")).toLowerCase();
export const isUndo = (event) => shortcutOf(event) === "z" && !event.shiftKey;

export const TextField = ({ desk, field, children, ...rest }) =>
  html`<${Labelled} desk=${desk} field=${field}>
    <${Input} desk=${desk} field=${field} ...${rest} />${children}
  <//>`;

export function Stepper({ desk, field, least, most }) {
  const now = Number.parseInt(valueIn(desk, field), 10) || least;
  const by = (step) => () => choose(desk, field, `${Math.max(least, Math.min(most, now + step))}`);
  const named = (key) => `${field.label}: ${say(key)}`;
  return html`<${Labelled} desk=${desk} field=${field}>
    <${IconButton} name="minus" label=${named("fewer")} data-repeats onClick=${by(-1)} />
    <${Input} desk=${desk} field=${field} class="number" inputMode="numeric" patient />
    <${IconButton} name="plus" label=${named("more")} data-repeats onClick=${by(1)} />
  <//>`;
}

// `options` are pairs of a value and its name. A value that only an editor can give is added.
export function Select({ desk, field, options, ...rest }) {
  const value = valueIn(desk, field);
  const names = new Map(options);
  if (!names.has(value)) names.set(value, value);
  const named = { ...field, shown: (each) => names.get(each) ?? each };
  return html`<select
    value=${value}
    onChange=${({ target }) => choose(desk, named, target.value)}
    ...${{ ...controlOf(desk, field), ...rest }}
  >
    ${[...names].map(([each, name]) => html`<option key=${each} value=${each}>${name}</option>`)}
  </select>`;
}

export const SelectField = ({ desk, field, options }) =>
  html`<${Labelled} desk=${desk} field=${field}><${Select} ...${{ desk, field, options }} /><//>`;

export const InkInput = ({ desk, field, ...rest }) =>
  html`<input
    type="color"
    value=${valueIn(desk, field)}
    onInput=${({ target }) => type(desk, field, target.value)}
    onChange=${() => finish(desk, field)}
    ...${{ ...controlOf(desk, field), ...rest }}
  />`;

export const Tick = ({ label, onTick, ...rest }) =>
  html`<label class="tick">
    <input type="checkbox" onChange=${({ target }) => onTick(target.checked)} ...${rest} />
    <span>${label}</span>
  </label>`;

export const Segments = ({ label, options, value, onChoose }) =>
  html`<div class="segments" role="group" aria-label=${label}>
    ${options.map(
      ([each, name]) =>
        html`<button aria-pressed=${each === value} onClick=${() => each !== value && onChoose(each)}>${name}</button>`,
    )}
  </div>`;

// What a first visit does not need. `whenOpen` draws what is too costly to keep hidden.
export class Section extends Component {
  shouldComponentUpdate({ title }, { isOpen }) {
    return Boolean(isOpen) || title !== this.props.title;
  }

  render({ title, children, whenOpen }, { isOpen }) {
    return html`<details onToggle=${({ target }) => this.setState({ isOpen: target.open })}>
      <summary>${title}</summary>
      ${children}${isOpen && whenOpen?.()}
    </details>`;
  }
}
