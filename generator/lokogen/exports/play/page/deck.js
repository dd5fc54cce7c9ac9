// The deck that this page was made for, as facts.py and illustrations.py describe it.

export const deck = JSON.parse(document.getElementById("deck").textContent);

/** The sentence at a dotted key of play.yaml, filled in. */
export function say(key, values = {}) {
  const sentence = key.split(".").reduce((entry, part) => entry[part], deck.words);
  return sentence.replace(/\{(\w+)\}/g, (_, gap) => values[gap]);
}

/** A train's tiles, from its locomotive on; or the bonus tiles. */
export function tilesOf(colour) {
  return deck.shape.colours.flatMap((own, tile) => (own === colour ? [tile] : []));
}
