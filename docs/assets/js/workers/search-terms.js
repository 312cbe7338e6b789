// From French text to the terms that are indexed and looked up.

const STOP_WORDS = new Set(
  `a à au aux avec c ce ces comment d dans de des du elle en est et il j l la le les lui m n ne on ou
  où par pas pour qu que quel quelle qui quoi s sa se ses si son sont sur t un une y`.split(/\s+/),
);

/** Hyphens, apostrophes and punctuation cut words. Dots do not, for the sake of « K.O. ». */
export const words = (/** @type {string} */ text) =>
  text
    .normalize("NFC")
    .toLowerCase()
    .replaceAll("ʼ", "'")
    .replace(/\./g, "")
    .match(/[\p{L}\p{N}]+/gu) ?? [];

/** To be asked before `stem`, which would turn « dés » into « des ». */
export const isStopWord = (/** @type {string} */ word) => STOP_WORDS.has(word);

/** What a word's spellings share: no accent, plural, feminine or infinitive ending. */
export const stem = (/** @type {string} */ word) =>
  word
    .replaceAll("œ", "oe")
    .replaceAll("æ", "ae")
    .normalize("NFD")
    .replace(/\p{M}/gu, "")
    .replace(/(?<=..[^e])aux$/, "al")
    .replace(/(?<=..)[sx]$/, "")
    .replace(/(?<=....)(?:ez|er|ee?)$/, "");
