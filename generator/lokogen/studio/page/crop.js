// The part of a photo that is printed, as a frame to drag and stretch on the photo itself.

import { choose, finish, type, valueIn } from "./drafts.js";
import { Segments } from "./fields.js";
import { Component, html, icon } from "./markup.js";
import { FieldNotes, fieldId } from "./problems.js";
import { address } from "./server.js";
import { Img } from "./transport.js";
import { tileChange } from "./values.js";
import { choices, say } from "./words.js";

const FITS = ["crop", "whole", "paper", "cutout"];
const ARROWS = { ArrowLeft: [-2, 0], ArrowRight: [2, 0], ArrowUp: [0, -2], ArrowDown: [0, 2] };
const ZOOMS = { "+": 1.1, "=": 1.1, "-": 1 / 1.1 };
const CORNERS = ["nw", "ne", "sw", "se"];

// So that a look at the whole photo, and a click back, does not cost its framing.
const formerParts = new Map();

const isCutOut = ({ fit }) => fit === "cutout";
const within = (value, least, most) => Math.max(least, Math.min(most, value));
const rounded = (value, parts) => Math.round(value * parts) / parts;

const viewOf = (desk, id) => ({
  owner: id,
  key: "view",
  label: say("crop"),
  read() {
    const { focus, zoom, turn, fit } = desk.tiles[id].view ?? {};
    // A drawing that could not be whitened may be, once it is framed.
    const shown = desk.tiles[id].fit === "paper" ? "paper" : (fit ?? "crop");
    return { focus: focus ?? null, zoom: zoom ?? 1, turn: turn ?? 0, fit: shown };
  },
  change({ focus, zoom, turn, fit }) {
    // A focus says by itself that the photo is cropped, and is not to be turned for its faces.
    const isPlain = focus && fit === "crop";
    return tileChange(desk, id, {
      focus,
      zoom: zoom === 1 ? null : zoom,
      turn: focus ? turn || null : turn,
      fit: isPlain ? null : fit,
    });
  },
  shown: ({ focus, zoom, turn, fit }) =>
    [say(`fit.${fit}`), focus?.map((part) => `${part}%`).join(" "), `×${zoom}`, `${turn}°`]
      .filter(Boolean)
      .join(", "),
});

// A drawing's frame has the photo's own shape, and what is in it goes on white paper.
function sheetFrameOf({ zoom, focus: asked }) {
  const side = 100 / Math.max(zoom, 1);
  const focus = (asked ?? [50, 50]).map((part) => within(part, side / 2, 100 - side / 2));
  return { span: [side, side], focus, centre: focus, covered: [] };
}

const zoomsOf = ({ fit }) => (fit === "paper" ? [1, choices.zoom[1]] : choices.zoom);

// The frame is in percent of the photo, as pictures/photos/framing.py has it.
function frameOf(view, size, { window, windows: [plain], covered }) {
  const both = (of) => [0, 1].map(of);
  const base = (sides) =>
    (view.fit === "whole" ? Math.min : Math.max)(...both((axis) => sides[axis] / size[axis]));
  const spanAt = (sides, scale) =>
    both((axis) => Math.min(100, (100 * sides[axis]) / size[axis] / scale));
  const uncaptioned = base(plain) * view.zoom;
  const scale = Math.max(
    (uncaptioned * window[1]) / plain[1],
    base(window) * Math.min(view.zoom, 1),
  );
  const span = spanAt(window, scale);
  const held = [span[0], spanAt(plain, uncaptioned)[1]];
  const asked = view.focus ?? choices.usual_focus;
  const focus = both((axis) => within(asked[axis], held[axis] / 2, 100 - held[axis] / 2));
  const centre = [focus[0], focus[1] - (held[1] - span[1]) / 2];
  const shown = both((axis) => (span[axis] * size[axis] * scale) / 100);
  const share = view.fit === "whole" ? Math.min(view.zoom, 1) : 1;
  const corner = [(window[0] - shown[0]) / 2, (window[1] * share - shown[1]) / 2];
  const percent = (length, axis) => `${(100 * length) / shown[axis]}%`;
  const placed = ({ x, y, width, height }) => ({
    left: percent(x - corner[0], 0),
    top: percent(y - corner[1], 1),
    width: percent(width, 0),
    height: percent(height, 1),
  });
  return { span, focus, centre, covered: covered.map(placed) };
}

export class Crop extends Component {
  get field() {
    return viewOf(this.props.desk, this.props.id);
  }

  get view() {
    return valueIn(this.props.desk, this.field);
  }

  frame(view = this.view) {
    const { desk, id } = this.props;
    if (view.fit === "paper") return sheetFrameOf(view);
    return frameOf(view, this.state.size ?? [1, 1], desk.tiles[id].view.room);
  }

  reframe(wish) {
    const view = { ...this.view, focus: this.frame().focus, ...wish };
    view.zoom = rounded(within(view.zoom, ...zoomsOf(view)), 100);
    view.focus = this.frame(view).focus.map((part) => rounded(part, 10));
    type(this.props.desk, this.field, view);
  }

  onPointerDown(event) {
    if (event.button !== 0 || isCutOut(this.view)) return;
    const photo = event.currentTarget;
    const box = photo.getBoundingClientRect();
    const at = ({ clientX, clientY }) => [
      (100 * (clientX - box.left)) / box.width,
      (100 * (clientY - box.top)) / box.height,
    ];
    const [start, { centre, focus }, { zoom }] = [at(event), this.frame(), this.view];
    const reach = ([x, y]) => Math.hypot((x - centre[0]) * box.width, (y - centre[1]) * box.height);
    const held = event.target.closest(".frame") ? focus : start;
    const drag = event.target.matches(".corner")
      ? (point) => this.reframe({ focus, zoom: (zoom * reach(start)) / (reach(point) || 1) })
      : (point) => this.reframe({ focus: held.map((part, i) => part + point[i] - start[i]) });
    if (held === start) drag(start);
    photo.setPointerCapture(event.pointerId);
    photo.onpointermove = (move) => drag(at(move));
    photo.onlostpointercapture = () => {
      photo.onpointermove = null;
      finish(this.props.desk, this.field);
    };
  }

  onKeyDown(event) {
    const [arrow, factor] = [ARROWS[event.key], ZOOMS[event.key]];
    if ((!arrow && !factor) || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    if (arrow) this.reframe({ focus: this.frame().focus.map((part, axis) => part + arrow[axis]) });
    else this.reframe({ zoom: this.view.zoom * factor });
  }

  render({ desk, id }) {
    const { field, view } = this;
    const { span, centre, covered } = this.frame();
    const { fit: asked, page } = desk.tiles[id];
    const { focus, turn, fit } = view;
    const done = () => finish(desk, field);
    const source = { deck: desk.name, turn, of: desk.tiles[id].pictures[0], page };
    const turned = {
      ...view,
      turn: (turn + 90) % 360,
      focus: focus && [rounded(100 - focus[1], 10), focus[0]],
    };
    const refit = (to) => {
      const key = `${desk.name}/${id}/${source.of}/${turn}`;
      if (fit === "crop") formerParts.set(key, view);
      // With no focus, it is framed on its people again.
      const plain = { turn, fit: to, zoom: 1, focus: null };
      choose(desk, field, (to === "crop" && formerParts.get(key)) || plain);
    };
    return html`<div class="crop">
      <${Segments}
        label=${say("crop")}
        options=${FITS.map((each) => [each, say(`fit.${each}`)])}
        value=${fit === "whole" && view.zoom > 1 ? "crop" : fit}
        onChoose=${refit}
      />
      ${asked && asked !== desk.tiles[id].view.fit && html`<p class="hint">${say("fit.plainer")}</p>`}
      <div class="photo ${fit}" onPointerDown=${(event) => this.onPointerDown(event)}>
        <${Img}
          alt=""
          draggable=${false}
          src=${address(`photo/${id}`, source)}
          onLoad=${({ target }) => this.setState({ size: [target.naturalWidth, target.naturalHeight] })}
        />
        ${
          this.state.size &&
          !isCutOut(view) &&
          html`<button
            class="frame"
            id=${fieldId(id, "view")}
            aria-label=${say("crop.keys")}
            style=${{ left: `${centre[0]}%`, top: `${centre[1]}%`, width: `${span[0]}%`, height: `${span[1]}%` }}
            onKeyDown=${(event) => this.onKeyDown(event)}
            onBlur=${done}
          ><span class="covered">${covered.map((style) => html`<i style=${style} />`)}</span>${CORNERS.map((corner) => html`<span class="corner ${corner}" />`)}</button>`
        }
      </div>
      <div class="control">
        <label for="zoom">${say("zoom")}</label>
        <input
          id="zoom"
          type="range"
          min=${zoomsOf(view)[0]}
          max=${choices.zoom[1]}
          step="0.05"
          value=${view.zoom}
          disabled=${isCutOut(view)}
          onInput=${({ target }) => this.reframe({ zoom: Number(target.value) })}
          onChange=${done}
        />
        <button data-repeats onClick=${() => choose(desk, field, turned)}>${icon("turn")}${say("turn")}</button>
      </div>
      <${FieldNotes} desk=${desk} field=${field} />
    </div>`;
  }
}
