// An open deck: the stage, the panels beside it, and its problems below.

import { GamePanel } from "./game_panel.js";
import { Waiting } from "./images.js";
import { Component, html } from "./markup.js";
import { PrintPanel } from "./print_panel.js";
import { ProblemList } from "./problems.js";
import { Stage } from "./stage.js";
import { update } from "./store.js";
import { Tabs } from "./tabs.js";
import { TilePanel } from "./tile_panel.js";
import { say } from "./words.js";

const PANELS = { tile: TilePanel, game: GamePanel, print: PrintPanel };

// One that is hidden is not drawn again, but keeps its search and its open sections.
class Panel extends Component {
  shouldComponentUpdate({ desk, name }) {
    return name === desk.panel;
  }

  render({ desk, name }) {
    return name === desk.panel && html`<${PANELS[name]} desk=${desk} />`;
  }
}

const Side = ({ desk }) =>
  html`<div id="side">
    <${Tabs}
      group="panel"
      names=${Object.keys(PANELS)}
      chosen=${desk.panel}
      panelOf=${(name) => `panel-${name}`}
      onChoose=${(panel) => update(desk, { panel })}
    />
    ${Object.keys(PANELS).map(
      (name) => html`<div
        class="sheet"
        role="tabpanel"
        id="panel-${name}"
        aria-labelledby="tab-${name}"
        tabindex="-1"
        hidden=${name !== desk.panel}
      ><${Panel} desk=${desk} name=${name} /></div>`,
    )}
  </div>`;

// While the file cannot be read, the last deck that could stays, and so does the cursor in it.
export function Desk({ desk }) {
  if (!desk.state) return html`<main><${Waiting}>${say("drawing")}<//></main>`;
  const problems = desk.state.is_gone ? [] : desk.state.problems;
  return html`<main id="desk" class=${desk.state.deck ? "" : "stale"} data-view=${desk.view}>
    ${desk.deck && html`<${Stage} desk=${desk} /><${Side} desk=${desk} />`}
    <section id="problems" tabindex="-1" aria-label=${say("problems")}>
      <${ProblemList} desk=${desk} problems=${problems} />
    </section>
  </main>`;
}
