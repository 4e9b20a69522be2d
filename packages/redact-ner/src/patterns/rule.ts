import { anyOf, type Range } from '@sumikeshi/text';

/** In capitals it also makes the marker: `email` gives `[REDACTED_EMAIL]`. */
type Kind = 'email' | 'phone' | 'postcode' | 'handle' | 'user' | 'key' | 'secret' | 'host' | 'id' | 'amount';

/** A stretch to hide, with its span's type and kebab-case reason. */
export interface PatternHit extends Range {
  readonly type: Kind;
  readonly reason: string;
}

/** One shape of text to hide. */
export interface Rule extends Omit<PatternHit, keyof Range> {
  /**
   * Global. With the `d` flag, only the group named `hide` is hidden, or else the match along with a group named
   * `lead` that it looked back at. To stay linear, a repeat is either bounded or
   * tried only from the start of its run. Write `x{8}x*` for `x{8,}`, which overflows V8's stack on a run of millions.
   */
  readonly pattern: RegExp;
  /** For a pattern that is slow to compile or to run: a part that every match has, which is looked for first. */
  readonly needs?: RegExp;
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

/** How much of the line a rule sees on each side of a match. */
const CONTEXT = 80;

export function matchesOf({ reason, type, pattern, needs, accept }: Rule, text: string): PatternHit[] {
  if (needs?.test(text) === false) return [];
  const matches: PatternHit[] = [];
  pattern.lastIndex = 0;
  for (let match = pattern.exec(text); match !== null; match = pattern.exec(text)) {
    const places = match.indices?.groups;
    const [start, end] = places?.hide ?? [places?.lead?.[0] ?? match.index, pattern.lastIndex];
    if (accept !== undefined) {
      const before = text.slice(Math.max(0, start - CONTEXT), start);
      const found = {
        value: text.slice(start, end),
        before: before.slice(before.lastIndexOf('\n') + 1),
        after: text.slice(end, end + CONTEXT).split(/[\r\n]/, 1)[0]!,
        groups: match.groups ?? {},
      };
      if (!accept(found)) {
        // What was turned down may hold the next label ("secret password: …"). A long one is not read twice.
        if (start > match.index && end - start <= CONTEXT) pattern.lastIndex = start;
        continue;
      }
    }
    matches.push({ start, end, type, reason });
  }
  return matches;
}

/** Kanji and katakana, for a character class. Hiragana is left out because it is usually the next word's. */
export const JAPANESE_NAME_LETTERS = '一-鿿々ァ-ヶー';

export const JAPANESE = /[ぁ-ヿ一-鿿]/;

const FILE_EXTENSION = anyOf(`
  png jpe?g gif svg webp avif ico pdf [cm]?[jt]sx? vue s?css html? jsonl? ya?ml toml md txt csv lock patch diff tgz
  zip service socket timer
`);
export const FILE_NAME = new RegExp(String.raw`\.${FILE_EXTENSION}$`, 'i');
