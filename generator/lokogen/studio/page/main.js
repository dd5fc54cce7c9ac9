// Puts the page's parts together.

import { Desk } from "./desk.js";
import { listen } from "./gestures.js";
import { Header } from "./header.js";
import { Home } from "./home.js";
import { host } from "./host.js";
import { MakingDialog } from "./making.js";
import { html, render } from "./markup.js";
import { followAddress } from "./places.js";
import { keepWatching } from "./saving.js";
import { drawWith, store } from "./store.js";
import { Tray } from "./tray.js";
import { VersionsDialog } from "./versions.js";
import { say } from "./words.js";

function Studio() {
  const { desk, making, versionsOf, hasQuit, isDropping } = store;
  if (hasQuit)
    return html`<main class="farewell">
      <h1 role="alert">${say("farewell")}</h1><p>${say("farewell.about")}</p>
    </main>`;
  return html`<div class=${isDropping ? "dropping" : ""}>
    <${Header} />
    ${desk ? html`<${Desk} key=${desk.name} desk=${desk} />` : html`<${Home} />`}
    <${Tray} />
    ${versionsOf && html`<${VersionsDialog} desk=${versionsOf} />`}
    ${making && html`<${MakingDialog} making=${making} />`}
  </div>`;
}

// Whatever appears above the field that is being typed in, the field stays where it is.
function keepingStill(draw) {
  const field = document.activeElement;
  const topOf = () => field.getBoundingClientRect().top;
  const before = field.matches("#side :is(input, textarea)") ? topOf() : null;
  draw();
  if (before === null || document.activeElement !== field) return;
  for (const scroller of [field.closest(".sheet"), document.scrollingElement])
    if (Math.abs(topOf() - before) >= 1) scroller.scrollTop += topOf() - before;
}

drawWith(() => {
  document.title = [store.desk?.deck?.values.title, "lokogen studio"].filter(Boolean).join(" – ");
  keepingStill(() => render(html`<${Studio} />`, document.getElementById("studio")));
});
listen();
addEventListener("hashchange", followAddress);
host.start?.();
followAddress();
keepWatching();
