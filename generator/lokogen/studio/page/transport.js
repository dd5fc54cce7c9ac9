// How the page reaches the studio on this computer. The web site has a file of its own for this.

const OFFLINE = { reason: "offline" };

// The elements for an address of the studio's.
export const Img = "img";
export const Link = "a";
export const Frame = "iframe";

// Gives `{status, answer}`. With a body, which is JSON text, it is a POST.
export async function send(url, body) {
  try {
    const response = await fetch(url, {
      headers: { "Page-Language": document.documentElement.lang },
      ...(body && { method: "POST", body }),
    });
    return { status: response.status, answer: await response.json() };
  } catch {
    throw OFFLINE;
  }
}

// `fetch` cannot tell how much has been sent.
export function sendFile(url, file, onProgress) {
  return new Promise((resolve, reject) => {
    const request = new XMLHttpRequest();
    request.open("POST", url);
    request.setRequestHeader("Page-Language", document.documentElement.lang);
    request.responseType = "json";
    request.upload.onprogress = ({ loaded, total }) => onProgress(total ? loaded / total : 0);
    request.onloadend = () => {
      const { status, response: answer } = request;
      if (status === 200 || answer) resolve({ status, answer });
      else reject(OFFLINE);
    };
    request.send(file);
  });
}
