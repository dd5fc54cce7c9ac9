// Every state that the deck file has had, and the line that tells of another program's save.

import { act } from "./actions.js";
import { Dialog } from "./dialog.js";
import { finishAll } from "./drafts.js";
import { fresh } from "./fresh.js";
import { Component, html } from "./markup.js";
import { onState } from "./saving.js";
import { address } from "./server.js";
import { notify, store, update } from "./store.js";
import { Img } from "./transport.js";
import { say, tongue } from "./words.js";

const AT_ONCE = 20;

export function showVersions(desk) {
  finishAll(desk);
  update(store, { versionsOf: desk });
}

const close = () => update(store, { versionsOf: null });

class Version extends Component {
  render({ desk, name, time, is_now }, { hasNoPicture }) {
    const when = new Date(time).toLocaleString(tongue, {
      dateStyle: "medium",
      timeStyle: "medium",
    });
    const bringBack = () => {
      close();
      act(desk, { op: "bring_back", version: name });
    };
    return html`<li>
      <time id="time-${name}" datetime=${time}>${when}</time>
      ${
        is_now
          ? html`<strong>${say("versions.now")}</strong>`
          : html`<button aria-describedby="time-${name}" onClick=${bringBack}>${say("versions.bring_back")}</button>`
      }
      ${
        hasNoPicture
          ? html`<p class="hint">${say("versions.unreadable")}</p>`
          : html`<${Img}
              alt=""
              loading="lazy"
              src=${address(`version/${name}`, { deck: desk.name })}
              onError=${() => this.setState({ hasNoPicture: true })}
            />`
      }
    </li>`;
  }
}

export class VersionsDialog extends Component {
  render({ desk }, { count = AT_ONCE }) {
    const list = (versions) => html`<ol class="versions">
        ${versions.slice(0, count).map((each) => html`<${Version} key=${each.name} desk=${desk} ...${each} />`)}
      </ol>
      ${versions.length > count && html`<button onClick=${() => this.setState({ count: count + AT_ONCE })}>${say("versions.more")}</button>`}`;
    return html`<${Dialog} title=${say("versions")} onClose=${close}>
      <p class="hint">${say("versions.about")}</p>
      ${fresh(desk, "versions", list)}
    <//>`;
  }
}

// A file that cannot be read has a line of its own in the tray.
onState((desk, was) => {
  const { outside_saves, deck, file } = desk.state;
  if (!was.state || outside_saves === was.state.outside_saves) return;
  const time = new Date().toLocaleTimeString(tongue);
  notify(deck ? [say("saved_outside", { file, time })] : [], "quiet", {
    topic: `outside/${file}`,
    offer: [say("versions"), () => showVersions(desk)],
  });
});
