// The page's hold on Python: starting it, a queue of requests, and stopping it when an SVG hangs.

const PATIENCE = 5; // times the limit on a computer, for a slow device and a clock that is no processor's

// `progress` is from 0 to 1. `trouble` names a sentence, or is null.
export const standing = { progress: 0, isReady: false, trouble: null, isKept: true };
const listeners = new Set();
export const onStanding = (listener) => listeners.add(listener);

function stand(values, news) {
  Object.assign(standing, values);
  for (const listener of listeners) listener(news);
}

const hung = [];
const waiting = [];
let gathered = []; // the files for a game that is not begun yet, which a new Python would lack
let worker = null;
let isBusy = false;
const keepsGames = !location.hash.startsWith("#play/");

// Two tabs would each write their own games over the other's.
const mayKeep = new Promise((resolve) => {
  if (!keepsGames) return resolve();
  const telling = setTimeout(() => stand({ trouble: "other_tab" }), 700);
  navigator.locks
    .request("lokogen-games", () => {
      clearTimeout(telling);
      stand({ trouble: null });
      resolve();
      return new Promise(() => {});
    })
    .catch(() => resolve(clearTimeout(telling))); // a browser that blocks all storage
});

function call(message) {
  return new Promise((resolve) => {
    let watchdog;
    const end = (outcome) => resolve(outcome, clearTimeout(watchdog));
    worker.onerror = () => end({ failed: "TypeError" });
    worker.onmessage = ({ data }) => {
      if (data.progress) return stand({ progress: data.progress });
      if (!data.watch) return end(data);
      clearTimeout(watchdog);
      const { digest, seconds } = data.watch;
      if (digest) watchdog = setTimeout(() => end({ digest }), seconds * 1000 * PATIENCE);
    };
    worker.postMessage(message);
  });
}

// A worker that is made from a blob is held to this page's content security policy.
async function start() {
  await mayKeep;
  const script = `import ${JSON.stringify(new URL("worker.js", import.meta.url))};`;
  const address = URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
  worker = new Worker(address, { type: "module" });
  const { done, failed } = await call({ keepsGames, hung });
  URL.revokeObjectURL(address);
  if (failed === "too_old") window.tellTooOld();
  if (!done) return stop("not_loaded");
  for (const message of gathered) await call(message);
  const trouble = keepsGames && !done.hasStore ? "no_store" : null;
  stand({ isReady: true, trouble }, "started");
}

function stop(trouble) {
  worker.terminate();
  worker = null;
  stand({ isReady: false, progress: 0, trouble });
}

async function work() {
  if (isBusy) return;
  isBusy = true;
  while (standing.trouble !== "not_loaded" && (!worker || waiting.length)) {
    if (!worker) await start();
    else
      await serve(
        waiting.splice(
          Math.max(
            0,
            waiting.findIndex((each) => !each.canWait),
          ),
          1,
        )[0],
      );
  }
  for (const { resolve } of waiting.splice(0)) resolve({ isOffline: true });
  isBusy = false;
}

async function serve(request) {
  if (request.isWanted?.() === false) return request.resolve({ isOffline: true });
  const { message } = request;
  const { done, digest } = await call(message);
  if (!done) stop(null);
  if (digest) {
    hung.push(digest);
    return waiting.unshift(request);
  }
  if (message.url.startsWith("begin")) gathered = [];
  else if (done?.status === 200 && /[?&]batch=/.test(message.url)) gathered.push(message);
  if (done?.isKept !== undefined && done.isKept !== standing.isKept) stand({ isKept: done.isKept });
  request.resolve(done ?? { hasCrashed: true });
}

// An image `canWait` behind what the user asks for, and is dropped unless it still `isWanted`.
export function askPython(url, body, { canWait, isWanted } = {}) {
  const message = { url, body, language: document.documentElement.lang };
  return new Promise((resolve) => {
    waiting.push({ message, canWait, isWanted, resolve });
    work();
  });
}

// The first screen has the network and the processor to itself for a moment.
setTimeout(work, 150);
