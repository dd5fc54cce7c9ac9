// The page says words and plays a few soft notes.

import { tagOf, voiceFor } from "./voices.js";

const TUNES = { pair: [523, 659], attach: [587], win: [523, 659, 784, 1047] }; // in hertz
const NOTE_SECONDS = 0.14;

let isMuted = false;
let audio = null;

export function mute(wanted) {
  isMuted = wanted;
  if (isMuted) hush();
}

export function hush() {
  window.speechSynthesis?.cancel();
}

export const isSpeaking = () =>
  Boolean(window.speechSynthesis?.speaking || window.speechSynthesis?.pending);

/** `parts` are pairs of a text and its language. One that has no voice is left unsaid. */
export function readAloud(parts) {
  for (const [text, language] of isMuted ? [] : parts) {
    const voice = voiceFor(language);
    if (!voice) continue;
    const utterance = new SpeechSynthesisUtterance(text);
    speechSynthesis.speak(Object.assign(utterance, { voice, lang: tagOf(voice), rate: 0.9 }));
  }
}

export function chime(name) {
  if (isMuted || !(name in TUNES) || !window.AudioContext) return;
  audio ??= new AudioContext();
  audio.resume();
  TUNES[name].forEach((frequency, index) => {
    const start = audio.currentTime + index * NOTE_SECONDS;
    const [note, loudness] = [audio.createOscillator(), audio.createGain()];
    note.frequency.value = frequency;
    loudness.gain.setValueAtTime(0, start);
    loudness.gain.linearRampToValueAtTime(0.12, start + 0.02);
    loudness.gain.exponentialRampToValueAtTime(0.001, start + 0.45);
    note.connect(loudness).connect(audio.destination);
    note.start(start);
    note.stop(start + 0.5);
  });
}
