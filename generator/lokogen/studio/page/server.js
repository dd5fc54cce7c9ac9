// Requests to the studio. One that fails throws `{problems}`, or `{reason}` for the page to word.

export const freshId = () => crypto.getRandomValues(new Uint32Array(2)).join("-");

export const address = (path, query) => `${path}?${new URLSearchParams(query)}`;

const OFFLINE = { reason: "offline" };
const failureOf = (answer) => (answer.problems.length ? answer : { reason: "nonsense" });

export async function ask(path, query = {}, body = undefined) {
  let response;
  let answer;
  try {
    response = await fetch(address(path, query), {
      headers: { "Page-Language": document.documentElement.lang },
      ...(body && { method: "POST", body: JSON.stringify(body) }),
    });
    answer = await response.json();
  } catch {
    throw OFFLINE;
  }
  if (!response.ok) throw failureOf(answer);
  return answer;
}

// `fetch` cannot tell how much has been sent.
export function upload(path, query, file, onProgress) {
  return new Promise((resolve, reject) => {
    const request = new XMLHttpRequest();
    request.open("POST", address(path, { ...query, name: file.name }));
    request.setRequestHeader("Page-Language", document.documentElement.lang);
    request.responseType = "json";
    request.upload.onprogress = ({ loaded, total }) => onProgress(total ? loaded / total : 0);
    request.onloadend = () => {
      if (request.status === 200) resolve(request.response);
      else reject(request.response ? failureOf(request.response) : OFFLINE);
    };
    request.send(file);
  });
}
