// assembly/words/ imports these too, so this file holds plain numbers and nothing else.

/** What a UTF-16 unit of folded text is written in. Everything from `Digit` on is a letter or a digit. */
export enum Script {
  Space = 0,
  LineBreak = 1,
  Symbol = 2,
  /** No unit is this: it is the script of a word that stands for a marker or a credential. */
  Masked = 3,
  Digit = 4,
  Latin = 5,
  Hiragana = 6,
  Katakana = 7,
  Kanji = 8,
  OtherLetter = 9,
}

/** The `rarity` of a word that kuromoji's dictionary does not have. Known words are from 1 to 7. */
export const UNKNOWN = 0;

/** What a part of speech says of whether a word in hiragana could be a name. */
export enum TagKind {
  Grammar = 1,
  Noun = 2,
  /** Or an adjective. */
  Verb = 4,
}
