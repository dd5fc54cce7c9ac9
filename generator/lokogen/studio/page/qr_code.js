// A QR code, from its rows of squares.

import { html } from "./markup.js";
import { say } from "./words.js";

export function QrCode({ rows }) {
  const squares = rows.flatMap((row, y) =>
    row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")),
  );
  return html`<svg class="code" viewBox="0 0 ${rows.length} ${rows.length}" role="img" aria-label=${say("sharing.code")}>
    <path d=${squares.join("")} />
  </svg>`;
}
