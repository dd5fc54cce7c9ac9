// The panels for the game as a whole and for printing.

import { $, all, element, fill, options, rebuild } from "./dom.js";
import { change, changeSoon, onState, store } from "./store.js";
import { choices, say, tongue } from "./words.js";

function colourRow(index, symbols) {
  const set = (values) => ({ op: "colour", colour: index, values });
  const control = (tag, part, properties) =>
    element(tag, {
      id: `colour-${part}-${index}`,
      ariaLabel: say(`colour.${part}`),
      title: say(`colour.${part}`),
      ...properties,
    });
  const rename = ({ target }) => {
    const { trains, palette } = store.state.deck;
    const name = target.value.trim() || trains[index].name;
    // A known name brings its ink and symbol. Any other keeps those that the train has.
    const known = palette.some((colour) => colour.name === name.toLowerCase());
    change(
      set({
        name,
        ink: known ? null : trains[index].ink,
        symbol: known ? null : trains[index].symbol,
      }),
    );
  };
  const symbol = control("select", "symbol", {
    onchange: ({ target }) => change(set({ symbol: target.value })),
  });
  options(symbol, symbols);
  return element(
    "div",
    { className: "colour" },
    control("input", "ink", {
      type: "color",
      onchange: ({ target }) => change(set({ ink: target.value })),
    }),
    control("input", "name", { maxLength: 200, onchange: rename }),
    symbol,
    control("button", "remove", {
      className: "danger",
      textContent: "×",
      onclick: () => change({ op: "remove_colour", colour: index }),
    }),
  );
}

function drawColours({ trains, palette }, symbols, foreign) {
  rebuild($("#colours"), [trains.length, tongue], () =>
    trains.map((_, index) => colourRow(index, symbols)),
  );
  trains.forEach((train, index) => {
    for (const part of ["ink", "name", "symbol"])
      fill($(`#colour-${part}-${index}`), train[part], foreign);
    $(`#colour-remove-${index}`).disabled = trains.length <= 2;
  });
  const unused =
    trains.length < 12
      ? palette.filter(({ key }) => trains.every((train) => train.named !== key))
      : [];
  rebuild($("#palette"), unused, () =>
    unused.map(({ name, ink }) => {
      const swatch = element("button", {
        title: name,
        ariaLabel: name,
        onclick: () => change({ op: "add_colour", name }),
      });
      swatch.style.background = ink;
      return swatch;
    }),
  );
}

// Numbers and switches go into the file without quotes.
function typedValue(input) {
  const text = input.value.trim();
  if (input.dataset.key === "title" || !text) return text || null;
  return (
    { true: true, false: false }[text] ?? (Number.isFinite(Number(text)) ? Number(text) : text)
  );
}

export function setUpSettings() {
  for (const input of all("[data-key]")) {
    const request = () => ({ op: "set", key: input.dataset.key, value: typedValue(input) });
    // Half of a number is no setting, so only the title is sent as it is typed.
    if (input.dataset.key === "title") input.oninput = () => changeSoon(request(), "title");
    else input.onchange = () => change(request());
  }
  onState(({ deck }, foreign) => {
    if (!deck) return;
    options($("[data-key=theme]"), choices.themes[tongue]);
    options($("[data-key=language]"), choices.languages);
    for (const input of all("[data-key]")) {
      const value = String(deck.values[input.dataset.key] ?? "");
      if (input.options && ![...input.options].some((option) => option.value === value))
        input.add(new Option(value));
      fill(input, value, foreign);
    }
    drawColours(deck, choices.symbols[tongue], foreign);
  });
}
