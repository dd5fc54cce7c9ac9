// Having files made, and the dialog that hands them over.

import { Dialog } from "./dialog.js";
import { finishAll, stuckDrafts } from "./drafts.js";
import { Waiting } from "./images.js";
import { html, icon } from "./markup.js";
import { errorsOf, goTo, notes } from "./problems.js";
import { allSaved } from "./saving.js";
import { ask } from "./server.js";
import { store, update } from "./store.js";
import { Link } from "./transport.js";
import { allUploaded } from "./uploads.js";
import { choices, linesOf, say } from "./words.js";

// Goes to the field that stands in the way. Gives false if it is the file's text, or nothing.
function leadToFault(desk) {
  const [draft] = stuckDrafts(desk);
  const error = errorsOf(desk).find(({ owners }) => owners.length);
  if (!draft && !error) return false;
  update(store, { making: null }, () => {
    if (draft) goTo(desk, draft.field.owner, draft.field.key);
    else goTo(desk, error.owners[0], error.field);
  });
  return true;
}

// It waits for every photo and every letter, so the files show what the page shows.
export async function make(desk, kind, more = {}) {
  const making = { desk, kind };
  finishAll(desk);
  update(store, { making });
  await allUploaded();
  await allSaved();
  if (store.making !== making) return;
  const needsNoGame = kind === "calibrate" || choices.outputs[kind]?.is_game === false;
  if ((!needsNoGame || stuckDrafts(desk).length) && leadToFault(desk)) return;
  const { sets, thickness } = desk.options;
  const asked = { kind, sets: sets && Number(sets), thickness, options: {}, ...more };
  await ask("make", { deck: desk.name }, asked).then(
    (made) => update(making, { made }),
    (failure) => update(making, { failure }),
  );
}

function Download({ name, href, kind, made }) {
  const key = kind === "game" && choices.files[name];
  return html`<${Link} href=${href} download=${made.saved_as[name]}>
    ${icon("down")}
    <strong>${key ? say(`file.${key}`) : made.saved_as[name]}</strong>
    ${key && html`<span>${say(`file.${key}.about`)}</span>`}
  <//>`;
}

const toPrint = ({ heading, jobs, total }) =>
  html`<p>${heading}</p>
    <ul class="jobs">${jobs.map(([name, load, sides]) => html`<li><strong>${name}</strong> ${load}: ${sides}</li>`)}</ul>
    ${jobs.length > 1 && html`<p>${total}</p>`}`;

function Made({ kind, made }) {
  return html`<div class="downloads">
      ${Object.entries(made.files).map(([name, href]) => html`<${Download} ...${{ name, href, kind, made }} />`)}
    </div>
    ${made.to_print && toPrint(made.to_print)}
    ${made.remarks?.map((remark) => html`<p class="hint">${remark}</p>`)}
    ${made.problems?.length > 0 && notes(made.problems)}
    ${made.is_saved && html`<p class="hint">${say("folder", made)}</p>`}`;
}

export function MakingDialog({ making }) {
  const { kind, made, failure } = making;
  const onClose = () => update(store, { making: null });
  const dialog = (title, body) => html`<${Dialog} title=${title} onClose=${onClose}>${body}<//>`;
  if (made)
    return dialog(kind === "game" ? say("done.game") : say("done"), html`<${Made} ...${making} />`);
  if (failure) return dialog(say("not_done"), notes(linesOf(failure)));
  return dialog(
    say("making"),
    html`<${Waiting}>${store.uploads.length ? say("making.photos") : say("drawing")}<//>`,
  );
}
