/** One shape of text to hide. */
export interface Rule {
  /** The span's kebab-case reason. */
  readonly reason: string;
  /** The span's type. In capitals it also makes the marker: `email` gives `[REDACTED_EMAIL]`. */
  readonly type: 'email' | 'phone' | 'postcode' | 'handle' | 'user' | 'key' | 'secret';
  /**
   * Global. With the `d` flag, only the group named `hide` is hidden. To stay linear, a repeat is either bounded or
   * tried only from the start of its run. Write `x{8}x*` for `x{8,}`, which overflows V8's stack on a run of millions.
   */
  readonly pattern: RegExp;
  /** Turns down a match that only looks like one. */
  readonly accept?: (found: Found) => boolean;
}

/** What a rule would hide, with a bounded stretch of its line on each side. */
export interface Found {
  readonly value: string;
  readonly before: string;
  readonly after: string;
  readonly groups: Readonly<Record<string, string | undefined>>;
}

/** A pattern for any one of the words in a list that is separated by white space. */
export function anyOf(words: string): string {
  return `(?:${words.trim().split(/\s+/).join('|')})`;
}

/** Kanji and katakana, for a character class. Hiragana is left out because it is usually the next word's. */
export const JAPANESE_NAME_LETTERS = '一-鿿々ァ-ヶー';

export const FILE_EXTENSION = anyOf(`
  png jpe?g gif svg webp avif ico pdf [cm]?[jt]sx? vue s?css html? jsonl? ya?ml toml md txt csv lock patch diff tgz
  zip service socket timer
`);
