// Photos dropped on the page or chosen from a dialog.

import { $ } from "./dom.js";
import { ask, change, complain, notify, store } from "./store.js";
import { say } from "./words.js";

const MOST_BYTES = 100e6;

async function uploaded(files) {
  const photos = [];
  for (const file of files) {
    try {
      if (file.size > MOST_BYTES) notify(say("too_large", { name: file.name }));
      else photos.push(await ask(`upload?name=${encodeURIComponent(file.name)}`, file));
    } catch (failure) {
      complain(failure);
    }
  }
  return photos;
}

export function addWagons(wagons, train = 0) {
  const selectLast = ({ deck }) => (store.selected = deck.trains[train]?.tiles.at(-1));
  return change({ op: "add_wagons", wagons, train }, { after: selectLast });
}

// `setPicture(tile, values)` puts the first photo on that tile. The others become new wagons.
export function setUpPhotos(setPicture) {
  async function take(files, tile) {
    const photos = await uploaded([...files]);
    if (tile && photos.length) await setPicture(tile, { ...photos.shift(), count: null });
    if (photos.length) await addWagons(photos);
  }
  const hasFiles = (event) => store.state?.deck && event.dataTransfer.types.includes("Files");

  $("#choose-photo").onclick = () => $("#files").click();
  $("#files").onchange = ({ target }) =>
    take(target.files, store.selected).then(() => (target.value = ""));
  addEventListener("dragover", (event) => {
    event.preventDefault();
    document.body.classList.toggle("dropping", Boolean(hasFiles(event)));
  });
  addEventListener("dragleave", () => document.body.classList.remove("dropping"));
  addEventListener("drop", (event) => {
    event.preventDefault();
    document.body.classList.remove("dropping");
    if (!hasFiles(event)) return;
    const onPanel = event.target.closest("#panel-tile") && store.selected;
    take(event.dataTransfer.files, event.target.closest(".tile")?.dataset.tile ?? onPanel);
  });
}
