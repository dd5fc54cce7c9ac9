// This is the deck that the page was made for, as deck_facts.py and illustrations.py describe it.

export const deck = JSON.parse(document.getElementById("deck").textContent);

export const BONUS = -1; // in place of a colour

/** Each game's script is put in here, under its name, when the page is made. */
export const games = {};

export function filled(sentence, values = {}) {
  const form = new Intl.PluralRules(deck.language).select(values.n);
  const text = typeof sentence === "string" ? sentence : (sentence[form] ?? sentence.other);
  return text.replace(/\{(\w+)\}/g, (_, gap) => values[gap]);
}

/** Gives the sentence at a dotted key of play.yaml, filled in. */
export function say(key, values) {
  const sentence = key.split(".").reduce((entry, part) => entry[part], deck.words);
  return filled(sentence, values);
}

/** Gives the `word` and `says` of a flip. Only tiles that have been won tell their answers. */
export function wordsOf({ tile, involved, goesBack }) {
  const won = goesBack ? [] : involved;
  const own = (won.includes(tile) && deck.tiles[tile].solved) || deck.tiles[tile];
  const others = won.filter((each) => each !== tile).map((each) => deck.tiles[each]);
  const answers = others.flatMap(({ says, solved }) =>
    solved && String(solved.says) !== String(says) ? solved.says : [],
  );
  const parts = [
    ...new Map([...own.says, ...answers].map((part) => [String(part), part])).values(),
  ];
  const endsAnother = ([text]) => parts.some(([other]) => other.endsWith(` ${text}`));
  return {
    word: own.word,
    says: parts.filter((part) => !(/^\d+$/.test(part[0]) && endsAnother(part))),
  };
}

/** Gives a train's tiles from its locomotive on, or the bonus tiles. */
export function tilesOf(colour) {
  return deck.shape.colours.flatMap((own, tile) => (own === colour ? [tile] : []));
}
