// The first screen, when no deck is open.

import { $, element, rebuild } from "./dom.js";
import { ask, complain, inTurn, onState, redraw, store } from "./store.js";
import { say, tongue } from "./words.js";

const cards = {}; // by language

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
  const asked = tongue;
  cards[asked] ??= ask("gallery");
  const decks = await cards[asked];
  if (asked !== tongue) return;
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
        element("small", {
          textContent: deck.own ? say("gallery.own", deck) : `${deck.age}+ · ${deck.about}`,
        }),
      ),
    ),
  ]);
}

export function setUpGallery() {
  onState(({ file }) => file || draw().catch(complain));
}
