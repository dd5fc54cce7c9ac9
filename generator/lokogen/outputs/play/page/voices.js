// This chooses a language's voice. Only one on the device is used, so no name leaves it.

// Firefox on Android gives tags such as `eng-US-f000`.
const THREE_LETTERS = { eng: "en", pol: "pl", deu: "de", fra: "fr", spa: "es", ukr: "uk" };
// Apple's sound effects are listed as voices, under names that a Mac may translate.
const JOKES =
  /\b(albert|bad ?news|bahh|bells|boing|bubbles|cellos|deranged|good ?news|hysterical|jester|organ|princess|superstar|trinoids|whisper|wobble|zarvox)\b/i;
const TINNY =
  /\b(eloquence|espeak|eddy|flo|fred|grandma|grandpa|jacques|junior|kathy|ralph|reed|rocko|sandy|shelley)\b/i;
const APPLES_PLAIN =
  /^(samantha|daniel|karen|moira|zosia|anna|thomas|amélie|mónica|paulina|lesya)\b/i;

// Some browsers list no voices until they have been asked once.
export const voices = () => window.speechSynthesis?.getVoices() ?? [];

/** Gives a voice's language and region in the usual form, such as `en-US`. */
export function tagOf({ lang }) {
  const [language, region] = lang.toLowerCase().split(/[-_]/);
  const usual = THREE_LETTERS[language] ?? language;
  return region?.length === 2 ? `${usual}-${region.toUpperCase()}` : usual;
}

/**
 * Chrome on Android lists languages that are not installed, and says them in an English voice.
 * There, the user's own languages are the only others that can be trusted.
 */
function isLikelyInstalled(language) {
  const listsAll = /Android.*Chrome/.test(navigator.userAgent);
  return !listsAll || ["en", ...navigator.languages].some((tag) => tag.split("-")[0] === language);
}

/** Gives undefined if the device has no fit voice for the language. */
export function voiceFor(language) {
  if (!isLikelyInstalled(language)) return undefined;
  const names = ({ name, voiceURI }) => `${name} ${voiceURI}`;
  const hasDefault = !voices().every((voice) => voice.default); // WebKit marks them all
  const home = `${language}-${new Intl.Locale(language).maximize().region}`;
  const worth = (voice) =>
    16 * !TINNY.test(names(voice)) +
    8 * (hasDefault && Boolean(voice.default)) +
    4 * APPLES_PLAIN.test(voice.name) +
    2 * navigator.languages.includes(tagOf(voice)) +
    (tagOf(voice) === home);
  return voices()
    .filter((voice) => voice.localService && tagOf(voice).split("-")[0] === language)
    .filter((voice) => !JOKES.test(names(voice)))
    .sort((one, other) => worth(other) - worth(one))[0];
}
