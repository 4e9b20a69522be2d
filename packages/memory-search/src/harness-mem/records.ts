import { withLineFeeds } from '@sumikeshi/document';
import { findDate } from '../dates.js';
import { decidedByLabel } from '../markdown/records.js';
import { stripPrivate } from '../private-blocks.js';
import { passagesOf, type Passage } from '../ranking/passage.js';
import { idOf } from './record-id.js';
import type { ServerRecord } from './replies.js';

/** A record of the project that was asked for. */
export interface KeptRecord {
  readonly id: string;
  /** As the server sent it, private blocks included. */
  readonly sent: ServerRecord;
  /** What may be shown of it, which can be nothing. */
  readonly passages: readonly Passage[];
  readonly isCut: boolean;
}

/** The server cuts here with no mark. A prompt's title is its first characters. */
const CUT_AT = { content: 2000, title: 120 };
/** Trimming can leave a cut text a little shorter, and an ellipsis a little longer. */
const CUT_SLACK = 3;
const HIDDEN_TAGS = new Set(['private', 'secret', 'sensitive', 'deleted']);
/** Places that are inside no name. A single line break is not one: prose is wrapped anywhere. */
const SENTENCE_END = /[。！？]|(?<=[a-z]{5})[.!?](?= )|\n(?=\n|[ \t]{0,8}[-*+#>] )/g;
/** Places that are very seldom inside a name, for text that has no sentences. */
const PHRASE_END = /[、，；;を」）]|(?<=\b[a-z]{4,24}) (?=[a-z]{4})/g;

function wasCut(text: string, limit: number): boolean {
  return text.length >= limit - CUT_SLACK && [...text].length <= limit + CUT_SLACK;
}

function lastEnd(text: string, pattern: RegExp): number {
  const last = [...text.matchAll(pattern)].at(-1);
  return last === undefined ? 0 : last.index + last[0].length;
}

/** Half a name is in no dictionary, so the unfinished sentence goes. */
function withoutTail(text: string): string {
  const sentence = lastEnd(text, SENTENCE_END);
  return text.slice(0, sentence >= text.length / 2 ? sentence : Math.max(sentence, lastEnd(text, PHRASE_END)));
}

function visiblePart(raw: string, limit: number): string {
  // Private blocks go first, because the tail may hold the tag that makes everything before it private.
  const text = withLineFeeds(stripPrivate(raw));
  return (wasCut(raw, limit) ? withoutTail(text) : text).trim();
}

/** Whether the title is the start of a text whose start turns out, further on, to be private. */
function quotesPrivateText(title: string, content: string): boolean {
  return content.startsWith(title) && !stripPrivate(content).startsWith(stripPrivate(title));
}

const isReplaced = ({ temporal_state }: ServerRecord): boolean => temporal_state === 'superseded';

/** Undefined for a record that is tagged as private. */
export function keep(record: ServerRecord): KeptRecord | undefined {
  if (record.privacy_tags?.some((tag) => HIDDEN_TAGS.has(tag.trim().toLowerCase()))) return undefined;
  const rawTitle = record.title ?? '';
  const title = quotesPrivateText(rawTitle, record.content) ? '' : visiblePart(rawTitle, CUT_AT.title);
  const text = visiblePart(record.content, CUT_AT.content);
  const date = findDate(record.created_at ?? '');
  const id = idOf(record);
  const decided = decidedByLabel(text);
  const content = {
    title,
    text,
    ...(date && { date }),
    ...(decided && { decided }),
    ...(isReplaced(record) && { superseded: true as const }),
  };
  const passages = title === '' && text === '' ? [] : passagesOf(id, content);
  return { id, sent: record, passages, isCut: wasCut(record.content, CUT_AT.content) };
}

/** Only a search is known to say that a record was replaced, so the copy that is kept takes that from any other. */
export function withStateOf(other: ServerRecord, record: KeptRecord): KeptRecord {
  if (!isReplaced(other) || isReplaced(record.sent)) return record;
  return keep({ ...record.sent, temporal_state: other.temporal_state }) ?? record;
}
