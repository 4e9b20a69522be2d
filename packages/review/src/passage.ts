import { hash } from 'node:crypto';
import { splitParts, type Content } from '@sumikeshi/memory-search';
import { fold } from '@sumikeshi/text';

/** What a result can show: a section or a part of a long one, a note's front matter, a commit message or a record. */
export interface Passage {
  /** Half of it is a hash of where the passage stands and half of what it says, so an edit or a move changes it. */
  readonly id: string;
  readonly location: string;
  readonly headings: readonly string[];
  readonly title: string;
  readonly body: string;
}

const HALF = 10;
export const PASSAGE_ID = new RegExp(`^[0-9a-f]{${2 * HALF}}$`);

export const placeOf = (id: string): string => id.slice(0, HALF);
export const wordingOf = (id: string): string => id.slice(HALF);

function digest(...texts: unknown[]): string {
  return hash('sha256', JSON.stringify(texts)).slice(0, HALF);
}

/** For each of a passage's headings, the place of the section that it heads. */
export function placesAbove({ location, headings }: Pick<Passage, 'location' | 'headings'>): string[] {
  return headings.map((title, at) => digest(location, headings.slice(0, at), title));
}

/** The passages of a section, or only the one whose text is `part`. */
export function passagesOf(content: Content, part?: string): Passage[] {
  const { location = '', headings = [], commit, date } = content;
  const title = content.titleIsFileName ? '' : content.title;
  const place = digest(location || (commit ?? date), headings, title);
  const bodies = part === undefined ? splitParts(content.text).map(({ text }) => text) : [part];
  return bodies.map((body) => ({ id: place + digest(body || title), location, headings, title, body }));
}

/** The texts of a passage, which a result shows and judges one by one. */
export function fieldsOf({ location, headings, title, body }: Passage): string[] {
  return [location, ...headings, title, body];
}

export function textOf(passage: Passage): string {
  return fieldsOf(passage).join('\n');
}

/** A text in no particular case or width. */
export function plain(text: string): string {
  return fold(text).text.toLowerCase();
}

/** A review lists no text that is only signs. */
export function isWord(text: string): boolean {
  return /[\p{L}\p{N}]/u.test(text);
}
