// Requests to the studio. One that fails throws `{problems}`, or `{reason}` for the page to word.

import { send, sendFile } from "./transport.js";

export const freshId = () => crypto.getRandomValues(new Uint32Array(2)).join("-");

export const address = (path, query) => `${path}?${new URLSearchParams(query)}`;

function outcome({ status, answer }) {
  if (status === 200) return answer;
  throw answer.problems.length ? answer : { reason: "nonsense" };
}

export const ask = (path, query = {}, body = undefined) =>
  send(address(path, query), body && JSON.stringify(body)).then(outcome);

export const upload = (path, query, file, onProgress) =>
  sendFile(address(path, { ...query, name: file.name }), file, onProgress).then(outcome);
