// What a group's notes can tell someone who is setting it up. It holds names, and is for the owner's eyes only.
import { loadDictionary } from '@sumikeshi/declared-names';
import { membersOf } from '@sumikeshi/group-config';
import { readNotes } from '@sumikeshi/memory-search';
import { loadScope, type Project, type Scope, type ScopedMember } from '@sumikeshi/project';
import { isCommonWord } from '@sumikeshi/redact-ner';
import { SumikeshiError } from '@sumikeshi/text';
import { notesToRead } from './review/documents.js';

export interface ListedClients {
  /** As the groups file has it. */
  readonly member: string;
  /** Its `own.names`, and then the listed clients that its notes name most often. */
  readonly clients: readonly string[];
}

const MOST_CLIENTS = 3;
/** What many projects have to decide. The commonest word of all would be a heading such as 背景 or Status. */
const TOPICS = ['認証', 'バックアップ', 'デプロイ', 'テスト', 'authentication', 'backup', 'deploy', 'database', 'test'];
const WORD = /\p{Script=Han}{2,}|[\p{Script=Katakana}ー]{3,}|[a-z]{5,}/gu;

/** The search says why a member cannot be read, so here it only has no notes. */
function textsOf(scope: Scope, member: ScopedMember): string[] {
  if (member.root === undefined) return [];
  try {
    return readNotes(member.root, scope.project, notesToRead(scope, member)).notes.map(({ text }) => text);
  } catch (error) {
    if (!(error instanceof SumikeshiError)) throw error;
    return [];
  }
}

function commonestFirst(items: readonly string[]): string[] {
  const counts = new Map<string, number>();
  for (const item of items) counts.set(item, (counts.get(item) ?? 0) + 1);
  return [...counts].sort(([, a], [, b]) => b - a).map(([item]) => item);
}

/** A word that is known to be ordinary is better, since a search finds nothing for a name. */
function commonestWord(texts: readonly string[], isUnlisted: (word: string) => boolean): string | undefined {
  const words = commonestFirst(texts.flatMap((text) => text.match(WORD) ?? []));
  return words.find((word) => isCommonWord(word) && isUnlisted(word)) ?? words.find(isUnlisted);
}

/** For each of a group's other members, the clients that are hidden in it already. */
export function listedClients(project: Project, group: string): ListedClients[] {
  const scope = loadScope(project, membersOf(project, group));
  const dictionary = loadDictionary(project, { members: scope.members });
  const clientsIn = (text: string): string[] =>
    dictionary.findSpans(text).flatMap(({ start, end }) => {
      const entries = dictionary.indexesOf(text.slice(start, end)).map((at) => dictionary.entries[at]!);
      return entries.find(({ type }) => type === 'client')?.name ?? [];
    });
  return scope.members
    .filter(({ current }) => !current)
    .map((member) => {
      const named = commonestFirst(textsOf(scope, member).flatMap(clientsIn));
      return {
        member: member.name,
        clients: [...new Set([...member.settings.names, ...named])].slice(0, MOST_CLIENTS),
      };
    });
}

/** A first query for a group: a word that the other members' notes have, or else this project's. */
export function suggestQuery(project: Project, group: string): string | undefined {
  const scope = loadScope(project, membersOf(project, group));
  const dictionary = loadDictionary(project, { members: scope.members });
  const isUnlisted = (word: string): boolean => dictionary.findSpans(word).length === 0;
  for (const isCurrent of [false, true]) {
    const notes = scope.members
      .filter(({ current }) => current === isCurrent)
      .map((member) => textsOf(scope, member).join('\n').toLowerCase());
    const topics = TOPICS.flatMap((topic) => {
      const pattern = new RegExp(`(?<![a-z])${topic}(?![a-z])`);
      return notes.filter((text) => pattern.test(text)).map(() => topic);
    });
    const query = commonestFirst(topics).find(isUnlisted) ?? commonestWord(notes, isUnlisted);
    if (query !== undefined) return query;
  }
  return undefined;
}
