import { closest, distance } from 'fastest-levenshtein';
import { isNode, type Document } from 'yaml';
import * as z from 'zod';
import type { Fault } from './faults.js';
import { nodeAt, pairOf } from './source-edits.js';

const MOST_ISSUES = 1000;
const LONGEST_KEY = 64;
const KEY_SEPARATOR = ', ';

const KINDS: Readonly<Record<string, string>> = {
  array: 'a list',
  boolean: 'true or false',
  object: 'a mapping of keys to values',
  string: 'text; put it in quotes',
};

/** Words for zod's issues, none of which quote the input. An issue of unknown keys carries the known ones as its message. */
export function describeIssue(issue: z.core.$ZodRawIssue): string | undefined {
  switch (issue.code) {
    case 'invalid_type':
      if (issue.input === undefined) return 'is missing';
      if (issue.input === null) return issue.expected === 'array' ? 'is empty; write [] for an empty list' : 'is empty';
      return `must be ${KINDS[issue.expected] ?? issue.expected}`;
    case 'invalid_value':
      return `${issue.input === undefined ? 'is missing, and ' : ''}must be ${issue.values.join(' or ')}`;
    case 'unrecognized_keys':
      return Object.keys((issue.inst as z.ZodObject).shape).join(KEY_SEPARATOR);
    default:
      return undefined;
  }
}

/** Where the deepest part of a path that exists is written. */
function offsetOf(document: Document.Parsed, path: readonly PropertyKey[]): number {
  if (path.length === 0) return document.contents?.range[0] ?? 0;
  const above = path.slice(0, -1);
  const place = pairOf(nodeAt(document, above), path.at(-1))?.key ?? nodeAt(document, path);
  return (isNode(place) ? place.range?.[0] : undefined) ?? offsetOf(document, above);
}

function stemOf(key: string): string {
  return key
    .toLowerCase()
    .replace(/[-_ ]/g, '')
    .replace(/[es]{1,3}$/, '');
}

/** An unknown key may be a client's name, so it is quoted only when it is a known one in another case or number. */
function describeUnknownKey(key: string, known: readonly string[]): string {
  const typed = key.slice(0, LONGEST_KEY).toLowerCase();
  const same = known.find((each) => stemOf(each) === stemOf(key));
  if (same !== undefined) return `unknown key "${key.slice(0, LONGEST_KEY)}"; did you mean "${same}"?`;
  const nearest = closest(typed, known);
  if (distance(typed, nearest) <= nearest.length / 2) return `unknown key; did you mean "${nearest}"?`;
  return `unknown key; the keys here are ${known.join(KEY_SEPARATOR)}`;
}

/** Gives each issue its place in the file. */
export function toFaults(document: Document.Parsed, issues: readonly z.core.$ZodIssue[]): Fault[] {
  return issues.slice(0, MOST_ISSUES).flatMap((issue) => {
    if (issue.code !== 'unrecognized_keys') {
      return {
        offset: offsetOf(document, issue.path),
        cause: `${z.core.toDotPath(issue.path) || 'the file'} ${issue.message}`,
      };
    }
    return issue.keys.slice(0, MOST_ISSUES).map((key) => ({
      offset: offsetOf(document, [...issue.path, key]),
      cause: describeUnknownKey(key, issue.message.split(KEY_SEPARATOR)),
    }));
  });
}
