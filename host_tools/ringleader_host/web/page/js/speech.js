// Results aloud, for those who can't see the screen.

export const canSpeak = "speechSynthesis" in window;

/** @param {string} text */
export function speak(text) {
  const utterance = new SpeechSynthesisUtterance(text);
  utterance.lang = "en"; // or a French phone would read the English words as French
  // Some of a browser's voices send the text to its maker, so one on this machine comes first.
  const local = speechSynthesis.getVoices().filter((voice) => voice.localService && /^en\b/.test(voice.lang));
  utterance.voice = local.find((voice) => voice.lang === navigator.language) ?? local[0] ?? null;
  speechSynthesis.cancel();
  speechSynthesis.speak(utterance);
}
