// The tagger is too slow to read all of a project. These patterns pick the few words around each cue.
import type { Range } from '@sumikeshi/text';
import { CALLING } from '../names/marked/callings.js';
import { HONORIFIC } from '../names/marked/honorifics.js';
import { INTRODUCTION } from '../names/marked/introductions.js';
import { ANY_LEGAL_FORM } from '../names/marked/legal-forms.js';
import { NICKNAME } from '../names/marked/nicknames.js';
import { SPEAKER } from '../names/marked/people-lists.js';
import { findLabelledValues } from '../patterns/labelled-values.js';
import { announcesPeople } from '../tagger/layout.js';

/** A short text that may hold a sure name, and the part of it that the name would be in. */
export interface CueWindow {
  readonly text: string;
  readonly key: string;
}

const BEFORE = 40;
const AFTER = 48;
/** Folded text has no such character of its own, since it becomes three full stops. */
const CUT = '…';
const LONGEST_LIST = 300;
/** A name runs back from its cue as far as punctuation, or a particle between two words. */
const NAME_BEFORE =
  /(?:\]\([^()\s]*\))?(?:(?!(?<![ぁ-ゖ])(?:[はがをにでともへ]|から|より)(?![ぁ-ゖ]))[^\n。、,:;|(>]){0,14}$/;
const NAME_AFTER = /^[^\n。、,:;|()はがをにへ]{0,14}/;
const YAML_PUNCTUATION = /^\[(?=[^\]]*\]$)|(?<=^\[[^\]]*)\]$|"/g;
/** The colon is found first, since trying for a label at every letter is far slower. */
const FIELD = /[:】](?<=(?<label>[^\s:】|。]{1,24}).)/g;

/** A few words of the same line on each side of a stretch, and where the stretch starts among them. */
export function windowAround(text: string, start: number, end: number): { text: string; start: number } {
  const before = text
    .slice(Math.max(0, start - BEFORE), start)
    .split('\n')
    .at(-1)!;
  const after = text.slice(end, end + AFTER).split('\n', 1)[0]!;
  const lead = (before.length === BEFORE ? CUT : '') + before;
  return { text: lead + text.slice(start, end) + after + (after.length === AFTER ? CUT : ''), start: lead.length };
}

/** A name at the edge of a window may be half of one. Its own cue has a window too. */
export function isCutOff(window: string, { start, end }: Range): boolean {
  return window[start - 1] === CUT || window[end] === CUT;
}

function cueWindow(text: string, start: number, end: number, key: string): CueWindow {
  return { text: windowAround(text, start, end).text, key };
}

function nameBefore(text: string, at: number): string {
  return NAME_BEFORE.exec(text.slice(Math.max(0, at - BEFORE), at))![0];
}

/** Calls `visit` for each cue in folded text. Windows with the same key are about the same name. */
export function visitCueWindows(text: string, visit: (window: CueWindow) => void): void {
  for (const { index, 0: cue, groups } of text.matchAll(HONORIFIC)) {
    const end = index + cue.length;
    const name =
      groups!.leads === undefined ? nameBefore(text, index) : NAME_AFTER.exec(text.slice(end, end + AFTER))![0];
    visit(cueWindow(text, index, end, name + cue));
  }
  for (const { index, 0: cue } of text.matchAll(ANY_LEGAL_FORM)) {
    const end = index + cue.length;
    visit(
      cueWindow(text, index, end, nameBefore(text, index) + cue + NAME_AFTER.exec(text.slice(end, end + AFTER))![0]),
    );
  }
  for (const { index, 0: cue } of text.matchAll(INTRODUCTION)) {
    visit(cueWindow(text, index, index + cue.length, text.slice(Math.max(0, index - 3), index + cue.length + 1)));
  }
  for (const pattern of [CALLING, NICKNAME]) {
    for (const { index, 0: cue } of text.matchAll(pattern)) visit(cueWindow(text, index, index + cue.length, cue));
  }
  for (const { index, 0: cue, groups } of text.matchAll(SPEAKER)) {
    visit(cueWindow(text, index, index + cue.length, groups!.name!));
  }
  const visitList = (label: string, list: string): void =>
    visit({ text: `${label}: ${list.replace(YAML_PUNCTUATION, '')}`, key: list });
  for (const { index, 0: cue, groups } of text.matchAll(FIELD)) {
    if (!announcesPeople(groups!.label!)) continue;
    const start = index + cue.length;
    visitList(
      groups!.label!,
      text
        .slice(start, start + LONGEST_LIST)
        .split('\n', 1)[0]!
        .replace(/^[* ]+/, ''),
    );
  }
  for (const { label, start, end } of findLabelledValues(text, announcesPeople, { lists: true })) {
    visitList(label, text.slice(start, end));
  }
}
