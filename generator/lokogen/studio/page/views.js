// The tabs on the left: the trains, the sheets, the booklet, and how others will see them.

import { $, element, rebuild, tabs } from "./dom.js";
import { ask, onState, store } from "./store.js";
import { say } from "./words.js";
import { drawYard } from "./yard.js";

let view = "trains";

async function draw(state, select) {
  if (!state?.file) return;
  const showsPages = view === "sheets" || view === "booklet";
  const isBlocked = showsPages && state.problems.some((problem) => problem.severity === "error");
  $("#hint").textContent = say(
    !state.deck ? "hint.broken" : isBlocked ? "hint.blocked" : `hint.${view}`,
  );
  $("#yard").hidden = showsPages || !state.deck;
  $("#pages").hidden = !showsPages || isBlocked;
  $("#vision-choice").hidden = view !== "blind";
  $("#yard").className = view === "blind" ? $("#vision").value : "";
  if (!state.deck || isBlocked) return;
  const asked = view;
  // A failure here means that the deck has just changed, and the next state draws it again.
  const images = showsPages || view === "grey" ? await ask(`view/${view}`).catch(() => null) : null;
  if (asked !== view || state !== store.state) return;
  if (!showsPages) return drawYard(state, select, images);
  rebuild($("#pages"), images, () =>
    (images ?? []).map((src, index) =>
      element("img", { loading: "lazy", src, alt: say("page", { n: index + 1 }) }),
    ),
  );
}

export function setUpViews(select) {
  const chooseView = tabs($("#views"), (name) => {
    view = name;
    draw(store.state, select);
  });
  $("#vision").onchange = () => draw(store.state, select);
  onState((state) => draw(state, select));
  chooseView(view);
  return chooseView;
}
