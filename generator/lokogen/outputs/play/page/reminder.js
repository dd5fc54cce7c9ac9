// The rules are shown at a glance, as in the booklet.

import { deck } from "./deck.js";
import { byId, element, picture } from "./dom.js";

export function showReminder({ game, samePicture, faceUp }) {
  const { words, outcomes } = deck.games[game];
  const rows = outcomes
    .filter(({ outcome }) => samePicture || outcome !== "same-picture")
    .filter(({ outcome }) => !faceUp || outcome !== "step")
    .map(({ outcome, tiles, when, then }) =>
      element(
        "li",
        "",
        element("span", "example", ...tiles.map((tile) => picture("", deck.images.fronts[tile]))),
        picture("sign", deck.images.signs[outcome]),
        element(
          "p",
          "",
          when,
          " ",
          element("strong", "", (faceUp && words.face_up[outcome]) || then),
        ),
      ),
    );
  byId("rules-title").textContent = words.title;
  byId("aim").textContent = [(faceUp ? words.face_up : words).aim, words.order]
    .filter(Boolean)
    .join(" ");
  byId("outcomes").replaceChildren(...rows);
  byId("rules").showModal();
}
