// All that the page knows. The whole page is drawn from it again after any change.

export const store = {
  desk: null, // the deck that is open; none on the first screen
  home: null,
  shipped: null,
  isAskingWords: false,
  isAskingGift: false,
  isBeginning: false,
  isDropping: false,
  isOffline: false,
  hasQuit: false,
  notices: [],
  uploads: [],
  making: null,
  versionsOf: null, // the desk whose earlier versions are shown
};

// A desk outlives a visit to the first screen, so nothing that was typed on it is lost.
const desks = new Map();

export function deskFor(name) {
  if (!desks.has(name))
    desks.set(name, {
      name,
      state: null, // as the server last gave it
      deck: null, // the last that could be read
      tiles: {}, // by id, with those that have gone since
      drafts: new Map(),
      selected: null,
      thisTrain: false,
      beside: false,
      view: "trains",
      vision: "deutan",
      panel: "tile",
      options: { thickness: "0.5", lost: [] },
    });
  return desks.get(name);
}

export const forgetDesk = (name) => desks.delete(name);
export const everyDesk = () => [...desks.values()];

let draw = () => {};
let afterwards = null;

export function drawWith(drawing) {
  draw = drawing;
  redraw();
}

export function redraw(then) {
  if (!afterwards) {
    afterwards = [];
    queueMicrotask(() => {
      const tasks = afterwards;
      afterwards = null;
      draw();
      for (const task of tasks) task();
    });
  }
  if (then) afterwards.push(then);
}

export function update(target, values, then) {
  Object.assign(target, values);
  redraw(then);
}

// `lines` are sentences, or problems as the server gives them. A notice stays until it is closed,
// or the deck is past the revision `until`. `offer` is a button's label and what it does.
export function notify(lines, severity = "error", { until, offer, topic } = {}) {
  const id = topic ?? JSON.stringify(lines);
  const others = store.notices.filter((notice) => notice.id !== id);
  const notice = { id, lines, severity, until, offer };
  update(store, { notices: lines.length ? [...others, notice] : others });
}
