// How the dictionary and the search are laid out. assembly/lattice.ts imports these too, so they are plain numbers.

/** IPADIC's context ids. A word has the same one on its left and its right, and it fixes the word's part of speech. */
export const TAGS = 1316;
/** The tag of the start and the end of a sentence. */
export const EDGE_TAG = 0;
/** The entry of a token that the dictionary does not know. */
export const UNKNOWN_ENTRY = -1;
export const UTF16_UNITS = 0x10000;

/** A class flag: unknown words are tried even where a known word starts. */
export const ALWAYS_TRIED = 1;
/** A class flag: an unknown word takes in the whole run of its class. */
export const GROUPED = 2;

/** A word range is one integer: the index of its first word, then this many bits of count. */
export const COUNT_BITS = 5;
export const COUNT_MASK = (1 << COUNT_BITS) - 1;

export const ROOT = 0;

/** The most units searched at once. It bounds memory, and keeps a path's cost within 32 bits. */
export const WINDOW = 4096;
/** The most units that are handed over at once. It is more than a window. */
export const PIECE = 4 * WINDOW;
/** No more words than this, known or not, start at one place. A test holds the dictionary to it. */
export const MOST_WORDS_AT_A_PLACE = 128;
