// The validator's words, beside the tile or field that they concern.

import { $, all, element, rebuild } from "./dom.js";
import { onState, store } from "./store.js";
import { say, tongue } from "./words.js";

function show(list, problems, extra = () => []) {
  rebuild(list, [problems, tongue], () =>
    problems.map((problem) =>
      element(
        "li",
        { className: problem.severity },
        ...extra(problem),
        element("strong", { textContent: problem.message }),
        `${problem.why} ${problem.hint}`,
      ),
    ),
  );
}

export function setUpProblems(goTo) {
  for (const input of all("[data-key]")) {
    const list = element("ul", { className: "problems" });
    list.dataset.problems = input.dataset.key;
    (input.closest(".row") ?? input.closest("label")).after(list);
  }
  const fields = all("[data-problems]").map((list) => list.dataset.problems);
  const tileFields = all("[data-tile-problems]").flatMap((list) =>
    list.dataset.tileProblems.split(" "),
  );

  const pointer = (problem) =>
    problem.tiles.length || fields.includes(problem.field)
      ? [element("button", { textContent: say("show"), onclick: () => goTo(problem) })]
      : [
          problem.line &&
            element("code", {
              textContent: `${say("line", { n: problem.line })}: ${problem.source}`,
            }),
        ];

  onState(({ problems = [] }) => {
    show($("#problems"), problems, pointer);
    $("#trouble").textContent = problems.length ? say("trouble", { n: problems.length }) : "";
    $("#trouble").className = problems.some((problem) => problem.severity === "error")
      ? "error"
      : "";
    for (const list of all("[data-problems]")) {
      show(
        list,
        problems.filter((p) => !p.tiles.length && p.field === list.dataset.problems),
      );
    }
    const ofTile = problems.filter((problem) => problem.tiles.includes(store.selected));
    for (const list of all("[data-tile-problems]")) {
      const own = list.dataset.tileProblems.split(" ");
      show(
        list,
        ofTile.filter(({ field }) => own.includes(tileFields.includes(field) ? field : "")),
      );
    }
  });
}
