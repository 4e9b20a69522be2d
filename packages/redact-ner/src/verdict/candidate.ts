import type { Span } from '@sumikeshi/text';
import type { Evidence } from '../evidence/evidence.js';
import type { Mention } from '../forms/known-names.js';
import type { Finding } from '../names/finding.js';

/** What a detector takes a piece of text for. Each kind has a rule of the same name, which hides it. */
export type Kind =
  | 'credential'
  | 'declared-name'
  | 'contact-detail'
  | 'user-pattern'
  | 'review-hides'
  | 'identifier'
  | 'amount'
  | 'sure-name'
  | 'guess';

/** What a detector reports, in folded offsets. It says nothing of whether that is hidden. */
export interface Candidate extends Finding {
  readonly kind: Kind;
  /** A name has none, since names are joined and numbered once they have been judged. */
  readonly marker?: string;
  /** For what the caller reported: its span in the original text, which is hidden whole or not at all. */
  readonly span?: Span;
  /** For what was found with its markup taken out: how it reads then. */
  readonly word?: string;
  /** Whether it is known as one of the reader's own names, or as someone else's. */
  readonly whose?: 'own' | 'other' | undefined;
  /** For a name that is known from outside the text: the fact, and the project that has it. */
  readonly known?: Mention['known'];
  readonly project?: Evidence | undefined;
}

const KINDS: Readonly<Record<string, Kind>> = {
  key: 'credential',
  secret: 'credential',
  host: 'identifier',
  id: 'identifier',
  amount: 'amount',
};

/** The kind of what a pattern found, by its type. */
export function kindOf(type: string): Kind {
  return KINDS[type] ?? 'contact-detail';
}

export function ofPattern({ start, end, type, reason, marker }: Span): Candidate {
  return { start, end, type, reason, marker, kind: kindOf(type) };
}

/** A name's marker is left for later, so that it is numbered with the other names. */
export function ofReview(span: Span, isElsewhere: boolean): Candidate {
  const { marker, kind, ...found } = ofPattern(span);
  if (marker === '[Entity]') return { ...found, kind: isElsewhere ? 'sure-name' : 'review-hides' };
  return { ...found, marker, kind: isElsewhere || kind === 'credential' ? kind : 'review-hides' };
}

/** Whether it is a short form or a reading of a declared name. */
export function isFormOfDeclared({ known, project }: Candidate): boolean {
  return known !== undefined && project === undefined;
}

export function isUnlistedName({ kind }: Candidate): boolean {
  return kind === 'sure-name' || kind === 'guess';
}
