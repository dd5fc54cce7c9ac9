// The page of a link to play: the game alone, with nothing added to the user's own games.

import { html, render } from "./markup.js";
import { onStanding } from "./python.js";
import { Standing } from "./standing.js";
import { askedFile } from "./transport.js";
import { linesOf, say } from "./words.js";

const code = location.hash.slice("#play/".length);
const show = (content) => render(content, document.getElementById("studio"));
const waiting = () =>
  show(html`<main class="farewell"><h1>lokogen</h1><${Standing} /><p>${say("drawing")}</p></main>`);
const line = (each) => html`<p>${each.message ? `${each.message}. ${each.hint}` : each}</p>`;

waiting();
onStanding(waiting);
try {
  const game = await askedFile("link/play", JSON.stringify({ code }));
  const source = `${URL.createObjectURL(game)}#${encodeURIComponent(sessionStorage.getItem(code) ?? "")}`;
  addEventListener("message", ({ source: from, data }) => {
    if (from === frames[0]) sessionStorage.setItem(code, data.savedGame);
  });
  show(
    html`<iframe id="linked" title=${say("view.play")} sandbox="allow-scripts" allow="fullscreen" src=${source} />`,
  );
} catch (failure) {
  show(
    html`<main class="farewell" role="alert"><h1>lokogen</h1>${linesOf(failure).map(line)}</main>`,
  );
}
