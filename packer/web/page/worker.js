// Python, away from the page. It answers one request at a time, and keeps the games in the browser.

import { addBundle, addInPieces, missed } from "./files.js";
import { loadPyodide } from "./pyodide/pyodide.mjs";
import { initWasm, Resvg } from "./resvg.js";

// This is also the name of the browser's database, so it must never change.
const STORE = "/lokogen-games";

const here = (path) => new URL(path, import.meta.url).href;
let python;
let edge;
let hasStore = false;
let drawing = null;

async function fetched(path) {
  const response = await fetch(here(path));
  if (!response.ok) throw new TypeError(`${path} is missing`);
  return response;
}

const synced = (isLoading) =>
  new Promise((resolve) => python.FS.syncfs(isLoading, (error) => resolve(!error)));

function draw(svg, side, family, fonts) {
  const kinds = ["defaultFont", "serif", "sansSerif", "cursive", "fantasy", "monospace"];
  const font = Object.fromEntries(kinds.map((kind) => [`${kind}Family`, family]));
  font.fontBuffers = fonts.toJs().map((path) => python.FS.readFile(path));
  const page = new Resvg(svg, { font: { fontBuffers: [] } });
  const mode = page.width < page.height ? "height" : "width";
  const fitted = new Resvg(svg, { dpi: 96, font, fitTo: { mode, value: side } });
  const image = fitted.render();
  const png = image.asPng();
  for (const each of [page, fitted, image]) each.free();
  return png;
}

async function unpacked(name, after) {
  const gunzip = new DecompressionStream("gzip");
  const body = (await (await fetched(`python/${name}`)).blob()).stream();
  await after;
  return new Uint8Array(await new Response(body.pipeThrough(gunzip)).arrayBuffer());
}

// Packed as a whole, it is a third smaller than a zip of it, and quicker to import from.
const withStdlib = (zip) =>
  loadPyodide({ indexURL: here("pyodide/"), stdLibURL: URL.createObjectURL(new Blob([zip])) });

async function start({ keepsGames, hung }) {
  const stdlib = unpacked("stdlib"); // Python can start once it has this
  const index = await (await fetched("python/index.json")).json();
  let done = 0;
  const step = (result) => {
    done += 1;
    postMessage({ progress: done / (index.first.length + 3) });
    return result;
  };
  const [loaded, ...first] = await Promise.all([
    stdlib.then(withStdlib).then(step),
    ...index.first.map((name) => unpacked(name, stdlib).then(step)),
  ]);
  python = loaded;
  const { FS } = python;
  for (const [name, files] of Object.entries(index.bundles))
    addBundle(FS, name, files, first[index.first.indexOf(name)]);
  addInPieces(FS, index.library);
  python.pyimport("gc").set_threshold(200_000); // as the command does
  python.pyimport("sys").path.append("/site");
  FS.mkdir(STORE);
  if (keepsGames) {
    FS.mount(FS.filesystems.IDBFS, {}, STORE);
    hasStore = await synced(true).catch(() => false);
  }
  step();
  const watch = (digest, seconds) => postMessage({ watch: { digest, seconds } });
  const { Edge } = python.pyimport("lokogen.studio.in_browser.edge");
  edge = Edge(STORE, python.toPy(hung), watch, draw);
  return { hasStore };
}

// Only a game with an SVG file needs resvg, which cannot be loaded in the middle of Python's work.
async function prepareDrawing() {
  drawing ??= initWasm(fetched("resvg.wasm"));
  await drawing.catch(() => {
    drawing = null;
    missed.any = true;
  });
}

async function answer({ url, language, body }) {
  missed.any = false;
  const sent = body instanceof Blob ? new Uint8Array(await body.arrayBuffer()) : body;
  if (!drawing && (body instanceof Blob || edge.has_drawings)) await prepareDrawing();
  const result = await edge.answer(url, language, sent);
  const [status, type, isLasting, data] = result.toJs();
  result.destroy();
  // A store that could not be read is never written, which would empty it.
  const isKept =
    body === undefined ? undefined : hasStore && (await synced(false).catch(() => false));
  const isOffline = missed.any && status !== 200;
  return { status, isLasting, isKept, isOffline, blob: new Blob([data], { type }) };
}

addEventListener("message", async ({ data }) => {
  try {
    postMessage({ done: await (data.url ? answer(data) : start(data)) });
  } catch (error) {
    console.error(error);
    postMessage({ failed: error instanceof WebAssembly.CompileError ? "too_old" : error.name });
  }
});
