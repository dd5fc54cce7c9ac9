// The first screen, when no deck is open.

import { $, element, rebuild } from "./dom.js";
import { ask, complain, inTurn, onState, redraw, store } from "./store.js";
import { say, tongue } from "./words.js";

let cards;

function start({ name, own }) {
  inTurn(async () => {
    // If another tab was quicker, this one joins it.
    store.state = await ask("start", { name, own }).catch((failure) =>
      failure.conflict ? ask("state") : Promise.reject(failure),
    );
    redraw();
  });
}

async function draw() {
  cards ??= ask("gallery");
  const decks = await cards;
  rebuild($("#cards"), tongue, () => [
    element("button", {
      className: "new",
      textContent: `+ ${say("gallery.new")}`,
      onclick: () => start({}),
    }),
    ...decks.map((deck) =>
      element(
        "button",
        { onclick: () => start(deck) },
        element("img", { src: deck.image, alt: "" }),
        deck.title,
        deck.own && element("small", { textContent: say("gallery.own", deck) }),
      ),
    ),
  ]);
}

export function setUpGallery() {
  onState(({ file }) => file || draw().catch(complain));
}
