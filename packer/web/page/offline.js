// Keeps one whole release for use offline. A new one takes over only when every tab has closed.

const { release, files } = JSON.parse("$RELEASE");
const PREFIX = `lokogen ${registration.scope} `;
const NAME = PREFIX + release;

async function keepAll() {
  const page = await fetch("./", { cache: "no-cache" });
  if (!(await page.clone().text()).includes(release)) throw new Error("a newer release is out");
  const cache = await caches.open(NAME);
  await cache.addAll(files);
  await cache.put("./", page);
}

async function dropOthers() {
  const others = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== NAME);
  await Promise.all(others.map((name) => caches.delete(name)));
  await clients.claim();
}

async function answer(request) {
  const path = request.url
    .slice(registration.scope.length)
    .replace(/^(index\.html)?([?#].*)?$/, "./");
  const cache = await caches.open(NAME);
  const kept = await cache.match(path, { ignoreVary: true });
  if (kept) return kept;
  const response = await fetch(request);
  if (response.ok && path.startsWith(release)) cache.put(path, response.clone()).catch(() => {});
  return response;
}

addEventListener("install", (event) => event.waitUntil(keepAll()));
addEventListener("activate", (event) => event.waitUntil(dropOthers()));
addEventListener("fetch", (event) => {
  if (event.request.url.startsWith(registration.scope)) event.respondWith(answer(event.request));
});
