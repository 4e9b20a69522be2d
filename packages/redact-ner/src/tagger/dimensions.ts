// The network's sizes. assembly/network.ts imports them too, so this file holds plain numbers and nothing else.

/** Each feature is a vector of this length. A word's hidden layer is the positive part of its features' sum. */
export const HIDDEN = 32;
/** `OUTSIDE` always scores 0, so only the other labels are scored: two for each type of name. */
export const SCORED = 6;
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
