// Says how far Python has loaded, or why it cannot go on.

import { html } from "./markup.js";
import { standing } from "./python.js";
import { say } from "./words.js";

export function Standing() {
  const { isReady, progress, trouble } = standing;
  if (trouble)
    return html`<div class="note error"><strong role="alert">${say(`trouble.${trouble}`)}</strong></div>`;
  return (
    !isReady &&
    html`<div id="loading" class="note busy">
      <label><strong>${say("loading")}</strong><progress value=${progress} /></label>
    </div>`
  );
}
