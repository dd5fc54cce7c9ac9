// The part of a photo that is printed, as a frame to drag and stretch on the photo itself.

import { choose, finish, type, valueIn } from "./drafts.js";
import { Segments } from "./fields.js";
import { Component, html, icon } from "./markup.js";
import { FieldNotes, fieldId } from "./problems.js";
import { address } from "./server.js";
import { tileChange } from "./values.js";
import { choices, say } from "./words.js";

const FITS = ["crop", "whole", "cutout"];
const ARROWS = { ArrowLeft: [-2, 0], ArrowRight: [2, 0], ArrowUp: [0, -2], ArrowDown: [0, 2] };
const ZOOMS = { "+": 1.1, "=": 1.1, "-": 1 / 1.1 };
const CORNERS = ["nw", "ne", "sw", "se"];

const within = (value, least, most) => Math.max(least, Math.min(most, value));
const rounded = (value, parts) => Math.round(value * parts) / parts;

const viewOf = (desk, id) => ({
  owner: id,
  key: "view",
  label: say("crop"),
  read() {
    const { focus, zoom, turn, fit } = desk.tiles[id].view ?? {};
    return { focus: focus ?? null, zoom: zoom ?? 1, turn: turn ?? 0, fit: fit ?? "crop" };
  },
  change({ focus, zoom, turn, fit }) {
    // A focus says by itself that the photo is cropped, and is not to be turned for its faces.
    const isPlain = focus && fit === "crop";
    return tileChange(desk, id, {
      focus,
      zoom: zoom > 1 ? zoom : null,
      turn: focus ? turn || null : turn,
      fit: isPlain ? null : fit,
    });
  },
  shown: ({ focus, zoom, turn, fit }) =>
    [say(`fit.${fit}`), focus?.map((part) => `${part}%`).join(" "), `×${zoom}`, `${turn}°`]
      .filter(Boolean)
      .join(", "),
});

// In percent of the photo, as photos/framing.py has it.
function frameOf(view, size, window) {
  const scales = [0, 1].map((axis) => window[axis] / size[axis]);
  const scale = (view.fit === "whole" ? Math.min(...scales) : Math.max(...scales)) * view.zoom;
  const span = scales.map((each) => Math.min(100, (100 * each) / scale));
  const focus = view.focus ?? choices.usual_focus;
  return { span, centre: span.map((part, axis) => within(focus[axis], part / 2, 100 - part / 2)) };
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
    return frameOf(view, this.state.size ?? [1, 1], desk.tiles[id].view.window);
  }

  reframe(wish) {
    const view = { ...this.view, focus: this.frame().centre, ...wish };
    view.zoom = rounded(within(view.zoom, ...choices.zoom), 100);
    view.focus = this.frame(view).centre.map((part) => rounded(part, 10));
    type(this.props.desk, this.field, view);
  }

  onPointerDown(event) {
    if (event.button !== 0 || this.view.fit === "cutout") return;
    const photo = event.currentTarget;
    const box = photo.getBoundingClientRect();
    const at = ({ clientX, clientY }) => [
      (100 * (clientX - box.left)) / box.width,
      (100 * (clientY - box.top)) / box.height,
    ];
    const [start, { centre }, { zoom }] = [at(event), this.frame(), this.view];
    const reach = ([x, y]) => Math.hypot((x - centre[0]) * box.width, (y - centre[1]) * box.height);
    const held = event.target.closest(".frame") ? centre : start;
    const drag = event.target.matches(".corner")
      ? (point) =>
          this.reframe({ focus: centre, zoom: (zoom * reach(start)) / (reach(point) || 1) })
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
    if (arrow) this.reframe({ focus: this.frame().centre.map((part, axis) => part + arrow[axis]) });
    else this.reframe({ zoom: this.view.zoom * factor });
  }

  render({ desk, id }) {
    const { field, view } = this;
    const { span, centre } = this.frame();
    const { focus, turn, fit } = view;
    const done = () => finish(desk, field);
    const source = { deck: desk.name, turn, of: desk.tiles[id].pictures[0] };
    const turned = {
      ...view,
      turn: (turn + 90) % 360,
      focus: focus && [rounded(100 - focus[1], 10), focus[0]],
    };
    const refit = (to) =>
      choose(desk, field, { turn, fit: to, zoom: 1, focus: to === "crop" ? [50, 50] : null });
    return html`<div class="crop">
      <div class="photo ${fit}" onPointerDown=${(event) => this.onPointerDown(event)}>
        <img
          alt=""
          draggable=${false}
          src=${address(`photo/${id}`, source)}
          onLoad=${({ target }) => this.setState({ size: [target.naturalWidth, target.naturalHeight] })}
        />
        ${
          this.state.size &&
          fit !== "cutout" &&
          html`<button
            class="frame"
            id=${fieldId(id, "view")}
            aria-label=${say("crop.keys")}
            style=${{ left: `${centre[0]}%`, top: `${centre[1]}%`, width: `${span[0]}%`, height: `${span[1]}%` }}
            onKeyDown=${(event) => this.onKeyDown(event)}
            onBlur=${done}
          >${CORNERS.map((corner) => html`<span class="corner ${corner}" />`)}</button>`
        }
      </div>
      <div class="control">
        <label for="zoom">${say("zoom")}</label>
        <input
          id="zoom"
          type="range"
          min=${choices.zoom[0]}
          max=${choices.zoom[1]}
          step="0.05"
          value=${view.zoom}
          disabled=${fit === "cutout"}
          onInput=${({ target }) => this.reframe({ zoom: Number(target.value) })}
          onChange=${done}
        />
        <button data-repeats onClick=${() => choose(desk, field, turned)}>${icon("turn")}${say("turn")}</button>
      </div>
      <${Segments}
        label=${say("crop")}
        options=${FITS.map((each) => [each, say(`fit.${each}`)])}
        value=${fit === "whole" && view.zoom > 1 ? "crop" : fit}
        onChoose=${refit}
      />
      <${FieldNotes} desk=${desk} field=${field} />
    </div>`;
  }
}
