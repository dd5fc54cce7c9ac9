// The button that makes the PDFs, and the dialog that hands them over.

import { $, element } from "./dom.js";
import { ask, inTurn, inWords, store } from "./store.js";
import { say } from "./words.js";

async function build() {
  $("#build").textContent = say("building");
  const built = await ask("build", {}).finally(() => ($("#build").textContent = say("build")));
  const { sheets, paper, values } = store.state.deck;
  $("#downloads").replaceChildren(
    ...Object.entries(built.files).map(([key, href]) =>
      element(
        "a",
        { href, download: "" },
        element("strong", { textContent: say(`file.${key}`) }),
        say(`file.${key}.about`),
      ),
    ),
  );
  $("#advice").textContent = say("advice", {
    sheets: say("sheets", { n: sheets, paper }),
    backs: say(`backs.${values["print.backs"]}`),
  });
  $("#folder").textContent = inWords(built.problems) || say("folder", built);
  $("#done").showModal();
}

export function setUpDownloads() {
  $("#build").onclick = () => inTurn(build);
}
