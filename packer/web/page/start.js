// Runs first, in any browser: it starts the page, or says that this browser is too old for it.

(() => {
  const has = (...bytes) =>
    WebAssembly.validate(new Uint8Array([0, 97, 115, 109, 1, 0, 0, 0, ...bytes]));
  const hasVectors = () => has(1, 5, 1, 96, 0, 1, 123);
  const isRecent = () =>
    window.WebAssembly &&
    WebAssembly.Tag &&
    hasVectors() &&
    navigator.locks &&
    window.DecompressionStream &&
    Array.prototype.findLast &&
    window.HTMLDialogElement &&
    CSS.supports("selector(:has(a))");

  window.tellTooOld = () => {
    const code = navigator.language.split("-")[0];
    const sentence = (each) => document.querySelector(`.too-old[lang="${each}"]`);
    (sentence(code) || sentence("en")).hidden = false;
    document.getElementById("studio").hidden = true;
  };
  if (!isRecent()) return window.tellTooOld();

  const script = document.createElement("script");
  const name = location.hash.startsWith("#play/") ? "playing.js" : "main.js";
  script.type = "module";
  script.src = new URL(name, document.currentScript.src);
  document.head.append(script);
  addEventListener("hashchange", ({ oldURL, newURL }) => {
    if (/#(play|copy)\//.test(newURL) || oldURL.includes("#play/")) location.reload();
  });
})();
