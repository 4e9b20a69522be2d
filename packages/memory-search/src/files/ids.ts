// An id is `n` and three hashes: of a note's path, of a section's headings, and of its title and text. Either of the last two finds
// the section again, so the id outlasts an edit. They are salted, so that an id cannot be used to test a guess.
import { hash } from 'node:crypto';
import type { Content } from '../source.js';

const DIGITS = { note: 8, section: 5 };
const TAG_LENGTH = 1 + DIGITS.note;
const PLACE_END = TAG_LENGTH + DIGITS.section;

export const NOTE_ID = new RegExp(`^n[0-9a-f]{${DIGITS.note + 2 * DIGITS.section}}$`);

const digest = (digits: number, ...texts: string[]): string => hash('sha256', texts.join('\0')).slice(0, digits);

/** What the ids of a note's sections start with. `secret` holds the note's path or commit, and the salt. */
export function tagOf(secret: string): string {
  return `n${digest(DIGITS.note, secret)}`;
}

/** The ids of all the sections of one note. Headings that several of them share do not lead to any one. */
export function idsOf(contents: readonly Content[], secret: string): string[] {
  const tag = tagOf(secret);
  const places = contents.map(({ place = '', headings = [], title }) => [place, ...headings, title].join('\0'));
  const counts = new Map<string, number>();
  for (const place of places) counts.set(place, (counts.get(place) ?? 0) + 1);
  return contents.map(({ title, text }, at) => {
    const place = counts.get(places[at]!) === 1 ? [places[at]!] : [places[at]!, text];
    return tag + digest(DIGITS.section, secret, ...place) + digest(DIGITS.section, secret, title, text);
  });
}

/** The section with this id, or else the only one that still has its text, or else its headings. */
export function sectionWith<T extends { readonly id?: string }>(id: string, sections: readonly T[]): T | undefined {
  const only = (start: number, end?: number): T | undefined => {
    const same = sections.filter((each) => each.id?.slice(start, end) === id.slice(start, end));
    return same.length === 1 ? same[0] : undefined;
  };
  return sections.find((each) => each.id === id) ?? only(PLACE_END) ?? only(TAG_LENGTH, PLACE_END);
}
