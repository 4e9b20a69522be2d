import { existsSync } from 'node:fs';
import { loadDictionary } from '@sumikeshi/declared-names';
import { aboutMember, membersOf } from '@sumikeshi/group-config';
import { readNotes } from '@sumikeshi/memory-search';
import { GROUP_FAULTS, HARNESS_MEM_FAULTS, NAME_FAULTS } from '@sumikeshi/messages';
import { loadPolicy, loadScope, type Project, type Scope, type ScopedMember } from '@sumikeshi/project';
import { identityOf, type Dictionary } from '@sumikeshi/redact-dict';
import type { Evidence, EvidenceDetector, PatternOptions, Sighting } from '@sumikeshi/redact-ner';
import { loadReview, type Review } from '@sumikeshi/review';
import { fold, mergeSpans, subtractRanges, SumikeshiError, warning, wordsOf } from '@sumikeshi/text';
import { detectorOf } from '../layers/detector.js';
import { readMembers, thisProjectAlone } from '../layers/layer1.js';
import { SOURCES } from '../layers/sources.js';
import { readFolderFacts } from './folder-facts.js';
import { rankSuggestions, REVIEWED, type Mention, type Suggestion } from './rank-suggestions.js';

export interface SuggestOptions {
  /** Reads this group's notes, instead of this project's. */
  readonly group?: string;
  /** Hears how many of the notes have been read. */
  readonly onProgress?: (done: number, total: number) => void;
}

interface Texts {
  readonly member: ScopedMember;
  readonly texts: readonly string[];
}

const CONTEXT_LENGTH = 24;
/** A server gives only the records that match a query, so it is asked for those that are likeliest to name someone. */
const CUES = ['株式会社', 'さん', '様', '担当', '出席', '顧客', 'client'];
const ONLY_SOME_RECORDS = warning('records-sampled', HARNESS_MEM_FAULTS.sampled);

function notesOf(project: Project, member: ScopedMember, needsFolder: boolean): string[] {
  const { root, problem } = member;
  // A server may name a folder that is on another machine.
  if (root === undefined || !existsSync(root)) {
    const message = problem ? wordsOf(problem).message : GROUP_FAULTS.folderMissing;
    if (needsFolder) project.onWarning(aboutMember(member, warning('member-not-found', message)));
    return [];
  }
  const { notes, warnings } = readNotes(root, project, member.settings.notes);
  for (const each of warnings) project.onWarning(aboutMember(member, each));
  return notes.map(({ text }) => text);
}

async function readTexts(scope: Scope): Promise<Texts[]> {
  const { project, members } = scope;
  const { source } = scope.policy;
  if (SOURCES[source].needsFolders) return members.map((member) => ({ member, texts: notesOf(project, member, true) }));
  const answers = [];
  for (const query of CUES) answers.push(await readMembers(scope, { query, source, semantic: true }));
  const warnings = new Map(answers.flatMap((answer) => answer.warnings).map((warning) => [warning.message, warning]));
  for (const each of [ONLY_SOME_RECORDS, ...warnings.values()]) project.onWarning(each);
  const read = answers.flatMap(({ texts }) => texts);
  return answers[0]!.scope.members.map((member) => {
    const records = read.filter((each) => each.member.name === member.name).flatMap(({ texts }) => texts);
    return { member, texts: [...new Set(records), ...notesOf(project, member, false)] };
  });
}

function exampleOf(text: string, start: number, end: number, name: string): string {
  const before = text.slice(Math.max(0, start - CONTEXT_LENGTH), start);
  const after = text.slice(end, end + CONTEXT_LENGTH).split(/\r?\n/)[0]!;
  return `${before.slice(before.lastIndexOf('\n') + 1)}${name}${after}`.trim();
}

interface Surveyor {
  readonly detector: EvidenceDetector;
  readonly dictionary: Dictionary;
  readonly options: PatternOptions;
}

/** The names that a member's review gives to its client. */
function reviewedIn(text: string, review: Review | undefined): Sighting[] {
  const spans = review?.findWords(text).filter(({ type, isInContext }) => type === 'client' && !isInContext) ?? [];
  return mergeSpans(spans).map(({ start, end }) => {
    return { start, end, name: text.slice(start, end), type: 'company', evidence: REVIEWED, derived: false };
  });
}

function mentionsIn(text: string, member: string, evidence: Evidence, surveyor: Surveyor, review?: Review): Mention[] {
  const { detector, dictionary, options } = surveyor;
  const listed = dictionary.findSpans(text);
  const reviewed = reviewedIn(text, review);
  const found = detector.survey(text, evidence, options);
  const unlisted = new Set([
    ...subtractRanges(reviewed, listed),
    ...subtractRanges(subtractRanges(found, reviewed), listed),
  ]);
  return [...reviewed, ...found]
    .filter((sighting) => unlisted.has(sighting))
    .map(({ start, end, ...sighting }) => {
      const source = text.slice(start, end);
      // A name is offered as its owner writes it, old kanji and all, unless it was escaped.
      const written = (/[%&\\]/.test(source) ? fold(source).text : source).replace(/\s+/g, ' ');
      return { ...sighting, written, member, example: exampleOf(text, start, end, written) };
    });
}

/** Each name in the history and the manifests is read as a text, which ties `narasaki` to the 楢崎工務店 of the notes. */
function mentionsInFacts(member: string, evidence: Evidence, surveyor: Surveyor): Mention[] {
  return evidence.namesInFacts.flatMap(({ name, reason }) =>
    mentionsIn(name, member, evidence, surveyor).map((mention) => ({ ...mention, fact: reason })),
  );
}

/** The unlisted names of a group, or of this project: each project's client, by its review if it has one, then the sure names, then the guesses. */
export async function suggestNames(
  project: Project,
  { group, onProgress }: SuggestOptions = {},
): Promise<Suggestion[]> {
  const detector = await detectorOf(project);
  if (detector.unavailable !== undefined) throw SumikeshiError.of('ner-required', NAME_FAULTS.cannotSuggest);
  const policy = loadPolicy(project);
  const scope =
    group === undefined ? thisProjectAlone(project, policy) : loadScope(project, membersOf(project, group), { policy });
  const all = await readTexts(scope);
  // Its warnings are not passed on: having no dictionary yet is the very reason to be here.
  const dictionary = loadDictionary(project, { members: all.map(({ member }) => member) });
  const surveyor = { detector, dictionary, options: { allow: policy.allow, markers: dictionary.markers } };

  const total = all.reduce((sum, { texts }) => sum + texts.length, 0);
  let done = 0;
  const mentions: Mention[][] = [];
  for (const { member, texts } of all) {
    const { facts = {}, warnings = [] } = member.root === undefined ? {} : await readFolderFacts(project, member.root);
    for (const each of warnings) project.onWarning(aboutMember(member, each));
    const evidence = detector.study({ ...facts, texts });
    const name = group === undefined ? '.' : member.name;
    const review = loadReview(project, member);
    const harmless = new Set(review?.keptWords.map(identityOf));
    const isOpen = ({ name, evidence }: Mention): boolean => evidence === REVIEWED || !harmless.has(identityOf(name));
    for (const text of texts) {
      onProgress?.(done++, total);
      mentions.push(mentionsIn(text, name, evidence, surveyor, review).filter(isOpen));
    }
    mentions.push(mentionsInFacts(name, evidence, surveyor));
  }
  onProgress?.(total, total);
  return rankSuggestions(
    mentions.flat().filter(({ name, derived }) => !derived || dictionary.findSpans(name).length === 0),
  );
}
