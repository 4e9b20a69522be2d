import { fold } from '@sumikeshi/text';
import { readDebianFile } from './debian-file.js';

/** A line of EDICT or ENAMDICT: `spelling [reading] /gloss/gloss/`. */
export interface EdictEntry {
  readonly spelling: string;
  /** In kana. */
  readonly reading: string;
  readonly glosses: readonly string[];
  /** The codes in brackets anywhere in the line, such as `s` for a surname or `comp` for computing. */
  readonly codes: ReadonlySet<string>;
  /** The first English gloss, without its remarks. */
  readonly gloss: string;
  /** Every gloss, likewise. */
  readonly english: string;
}

/** The tags at the start of a gloss. */
export const TAGS = /^(?:\([\w,-]+\) ?)*/;

export function readEdict(name: 'edict' | 'enamdict'): EdictEntry[] {
  return readDebianFile(`/usr/share/edict/${name}`, name, 'euc-jp').flatMap((line) => {
    const [, written, reading, senses] = /^(\S+) (?:\[(\S+)\] )?\/(.+)/.exec(line) ?? [];
    if (written === undefined || senses === undefined) return [];
    const spelling = fold(written, { decode: false }).text;
    const codes = new Set(Array.from(senses.matchAll(/\(([\w,-]+)\)/g), ([, list]) => list!.split(',')).flat());
    const english = senses.replace(/\([^)]*\)/g, '');
    const gloss = english.split('/')[0]!.trim();
    return { spelling, reading: reading ?? written, glosses: senses.split('/').slice(0, -1), codes, gloss, english };
  });
}

/** Whether a gloss starts with a tag such as `P`, `comp` or `s`. Unlike `codes`, it takes no aside for one. */
export function hasTag({ glosses }: EdictEntry, tag: RegExp): boolean {
  return glosses.some((gloss) => (TAGS.exec(gloss)![0].match(/[^(), ]+/g) ?? []).some((found) => tag.test(found)));
}

/** An entry's glosses without their tags and asides. */
export function meaningsOf({ glosses }: EdictEntry): string[] {
  return glosses.map((gloss) => gloss.replace(/\([^()]*\)/g, '').trim()).filter((gloss) => gloss !== '');
}
