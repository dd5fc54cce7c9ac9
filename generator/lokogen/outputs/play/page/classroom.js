// A classroom's board has its own layout, as it is read from afar and played by calling out.

import { byId } from "./dom.js";
import { keepSetting, setting } from "./saving.js";

const isAtLeast = (width, height) => innerWidth >= width && innerHeight >= height;

export const isClassroom = () => document.body.classList.contains("classroom");

/** A large window has it unasked. A scaled display seems small, so there is a switch too. */
export function chooseLayout() {
  const hasRoom = isAtLeast(800, 521) && innerWidth > innerHeight;
  const isWanted = setting("classroom") ?? isAtLeast(1400, 800);
  byId("classroom-choice").hidden = !hasRoom;
  byId("classroom").checked = isWanted;
  document.body.classList.toggle("classroom", hasRoom && isWanted);
}

export function switchLayout() {
  keepSetting("classroom", byId("classroom").checked);
  chooseLayout();
}
