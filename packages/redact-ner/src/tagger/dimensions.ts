// The tagger's sizes and codes. assembly/tagger/ imports them too, so this file holds plain numbers and nothing else.

/** Each feature is a vector of this length. A word's hidden layer is the positive part of its features' sum. */
export const HIDDEN = 32;
/** `OUTSIDE` always scores 0, so only the other labels are scored: two for each type of name. */
export const SCORED = 6;
/** Label 0 is outside any name. Each type then has one label for a name's first word and one for the rest. */
export const LABELS = 1 + SCORED;
export const OUTSIDE = 0;
/** Scores are capped at this, so that the chain's products neither overflow nor reach 0. */
export const SCORE_LIMIT = 30;
/** Each hidden unit scores the labels of the word before, of its own word and of the word after. */
export const FAN_OUT = 3 * SCORED;

/** A word gives features to the words up to this far away. */
export const REACH = 2;
/** The features in this slot are averaged over the sentence, and tell software writing from other writing. */
export const TOPIC_SLOT = 2 * REACH + 1;
export const SLOTS = TOPIC_SLOT + 1;

export const LONGEST_SENTENCE = 256;
/** The cache of word types is emptied at this size, which keeps a server's memory flat. */
export const MOST_WORD_TYPES = 65536;
/** The numbers with which the module reports a name. */
export const FOUND_NUMBERS = 4;

/** Training leaves out whole groups of features at random, so that the tagger copes with words it has never seen. */
export enum Group {
  Form = 0,
  Identity = 1,
  Lists = 2,
}

/** What holds for a word type. The values of `Hiragana` and `Kanji` are part of a feature that the model has learnt. */
export enum Trait {
  Symbol = 0x1,
  Masked = 0x2,
  LetterOrDigit = 0x4,
  Latin = 0x8,
  Capitalised = 0x10,
  Backtick = 0x20,
  Hiragana = 0x40,
  Katakana = 0x80,
  Kanji = 0x100,
  Honorific = 0x200,
  /** It can be part of a compound noun. */
  Nominal = 0x400,
  /** A particle or an auxiliary other than の, which no listed name runs across. */
  Particle = 0x800,
}

export const NO_BRACKET = -1;
