// The harness says in free text where a Plan Brief's material came from. That text can hold a group's name, its members
// or a client's folder, none of which a dictionary need list, so only what is known to be harmless is kept of it.
import { relative, sep } from 'node:path';
import { stepsOf } from '@sumikeshi/declared-names';
import { everyMember, loadGroups, type Member } from '@sumikeshi/group-config';
import { auditLogPath, type Project } from '@sumikeshi/project';
import { findMarkers, fold, subtractRanges } from '@sumikeshi/text';
import { isPlainWord } from './caption.js';

/** The group that the page itself is rendered and logged for. */
export interface Rendered {
  readonly group: string;
  readonly members: readonly Member[];
}

const HIDDEN = '[REDACTED_ID]';
const NO_GROUP = /(?:groups?|グループ)\s*[=:]\s*\(?(?:none|null|なし|-|(?=\s*$))\)?(?=\s*(?:$|[/,;]))/gi;
const SEVERAL = /group|member|cross|several|multiple|projects|other|グループ|横断|複数|ほか|他|\[Project_/i;
const ONE_PROJECT = /^\s*(?:project\s*[=:][^,、]*|(?:this|current)(?: project)?(?: only)?|この案件(?:のみ)?)\s*$/i;
const GROUP_CLAUSE = /(?:groups?|members?|projects?|グループ|メンバー)"?\s*[=:][^/;\n]*/gi;
const FOLDERS = /(?<![^\s,、;"])[^\s,、;"]*[/\\](?=[^\s,、;"])/g;
const WORD = /[\p{L}\p{N}][\p{L}\p{N}_.-]*/gu;
/** A decision's number, a result's id, or a word of the summary. */
const KNOWN_WORD = /^(?:[a-z]{1,2}-?\d+|[a-z][\da-f]{11,}|dict|ner|items?|\d*件)$/i;

function textOf(value: unknown): string {
  if (value === undefined || value === null) return '';
  if (Array.isArray(value)) return value.map(textOf).join(', ');
  return fold(typeof value === 'object' ? JSON.stringify(value) : String(value)).text.trim();
}

/** In the codes that the page translates. */
function scopeIn(text: string): string {
  const rest = text.replace(NO_GROUP, '');
  if (SEVERAL.test(rest)) return 'several';
  return ONE_PROJECT.test(rest) ? 'current' : 'withheld';
}

function scopeOf({ members }: Rendered): string[] {
  return members.map(({ current, label }) => (current ? 'current' : label));
}

/** Keeps numbers, ids and ordinary words, less folders and the names of groups and members, however ordinary those are. */
function harmlessIn(text: string, names: readonly string[]): string {
  const keyOf = (name: string): string[] =>
    fold(name)
      .text.toLowerCase()
      .match(/[\p{L}\p{N}]+/gu) ?? [];
  const named = new Set(names.flatMap(keyOf).filter((part) => /\p{L}/u.test(part)));
  const isHarmless = (word: string): boolean =>
    !keyOf(word).some((part) => named.has(part)) &&
    (KNOWN_WORD.test(word) || (word.match(/\p{L}+/gu) ?? []).every(isPlainWord));
  const rest = text.replace(GROUP_CLAUSE, `${HIDDEN} `).replace(FOLDERS, '');
  let [shown, done] = ['', 0];
  for (const { start, end } of subtractRanges([{ start: 0, end: rest.length }], findMarkers(rest))) {
    shown +=
      rest.slice(done, start) + rest.slice(start, end).replace(WORD, (word) => (isHarmless(word) ? word : HIDDEN));
    done = end;
  }
  return shown + rest.slice(done);
}

/** A Plan Brief's data, with its four `audit_` fields made fit to show, and filled in from `rendered` where they are missing. */
export function withSources(project: Project, data: object, rendered?: Rendered): object {
  const given = (key: string): string => textOf((data as Record<string, unknown>)[key]);
  const harmless = (text: string): string => {
    if (text === '') return text;
    const groups = [...loadGroups(project).map(({ name }) => name), rendered?.group ?? ''];
    const members = [...everyMember(project), ...(rendered?.members ?? []).map(({ name }) => name)];
    return harmlessIn(text, [...groups, ...members.flatMap(stepsOf)]);
  };
  const [scope, path] = [given('audit_search_scope'), given('audit_log_path').replaceAll('\\', '/')];
  const ownLog = relative(project.root, auditLogPath(project)).replaceAll(sep, '/');
  const isOwnLog = path === '' ? rendered !== undefined : path.endsWith(ownLog);
  return {
    ...data,
    audit_search_scope: scope === '' ? rendered && scopeOf(rendered) : scopeIn(scope),
    audit_referenced_ids: harmless(given('audit_referenced_ids')),
    audit_redaction_summary: harmless(given('audit_redaction_summary')),
    audit_log_path: isOwnLog ? ownLog : path && 'withheld',
  };
}
