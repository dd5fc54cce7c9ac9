// Takes the place of the studio's own transport.js: requests go to Python in this tab.

import { Component, html } from "./markup.js";
import { askPython } from "./python.js";
import { scaled } from "./scaling.js";

// These depend on no game, so they were answered when the site was packed.
const READY = /^(choices|words|shipped|start|sample|theme|game)\b/;
const MOST_KEPT = 1500;
const kept = new Map();

async function ready(url) {
  const [path, query] = url.split("?");
  const name = [path, new URLSearchParams(query).get("language")].filter(Boolean).join("-");
  const response = await fetch(new URL(`ready/${name}`, import.meta.url)).catch(() => null);
  return response?.ok && { status: 200, isLasting: true, blob: await response.blob() };
}

const fetched = async (url, body, options) =>
  (READY.test(url) && (await ready(url))) || askPython(url, body, options);

export async function send(url, body) {
  const { status, blob, isOffline, hasCrashed } = await fetched(url, body);
  if (hasCrashed) throw { reason: "crashed" };
  if (isOffline) throw { reason: "offline" };
  return { status, answer: JSON.parse(await blob.text()) };
}

export async function sendFile(url, file, onProgress) {
  await file.slice(0, 1).arrayBuffer(); // a folder fails here
  const first = await send(url, file);
  const needsHelp = first.answer?.problems?.some(({ code }) => code === "picture-beyond-browser");
  const smaller = needsHelp && url.startsWith("upload/photo") && (await scaled(file));
  onProgress(1);
  return smaller ? send(url, smaller) : first;
}

async function blobOf(url, options) {
  if (kept.has(url)) return kept.get(url);
  const { status, blob, isLasting } = await fetched(url, undefined, options);
  if (status !== 200) return null;
  if (isLasting) kept.set(url, blob);
  if (kept.size > MOST_KEPT) kept.delete(kept.keys().next().value);
  return blob;
}

// An element whose address is one of the studio's. It keeps its last content until the next has come.
const fromPython = (tag, attribute) =>
  class extends Component {
    componentDidMount() {
      this.isSeen = this.props.loading !== "lazy";
      const onSeen = (entries) => {
        this.isSeen = entries.at(-1).isIntersecting;
        this.load();
      };
      if (!this.isSeen) this.watcher = new IntersectionObserver(onSeen, { rootMargin: "200px" });
      this.watcher?.observe(this.base);
      this.load();
    }

    componentDidUpdate() {
      this.load();
    }

    componentWillUnmount() {
      this.watcher?.disconnect();
      this.asked = null;
      URL.revokeObjectURL(this.state.address);
    }

    async load() {
      const url = this.props[attribute];
      if (!this.isSeen || url === this.asked) return;
      this.asked = url;
      if (url.startsWith("data:")) return this.show(url, url);
      const [path, hash] = url.split("#");
      const isWanted = () => this.asked === url;
      const blob = await blobOf(path, {
        canWait: tag !== "iframe" && !this.props.download,
        isWanted,
      });
      if (!isWanted()) return;
      if (blob) this.show(url, URL.createObjectURL(blob) + (hash ? `#${hash}` : ""));
      else this.props.onError?.();
    }

    show(url, address) {
      URL.revokeObjectURL(this.state.address);
      this.setState({ url, address });
    }

    render({ onLoad, loading: _, ...props }, { url, address }) {
      const isHere = url === props[attribute];
      const own = { [attribute]: address, onLoad: isHere ? onLoad : undefined };
      return html`<${tag} key=${tag === "iframe" && address} ...${{ ...props, ...own }} />`;
    }
  };

export const Img = fromPython("img", "src");
export const Link = fromPython("a", "href");
export const Frame = fromPython("iframe", "src");

export async function askedFile(url, body) {
  const { status, blob, hasCrashed } = await askPython(url, body);
  if (status === 200) return blob;
  throw blob ? JSON.parse(await blob.text()) : { reason: hasCrashed ? "crashed" : "offline" };
}
