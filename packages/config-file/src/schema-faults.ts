import { fromEnglish, inEnglish, joined, SETTING_FAULTS, type Message } from '@sumikeshi/messages';
import { closest, distance } from 'fastest-levenshtein';
import { isNode, type Document } from 'yaml';
import * as z from 'zod';
import type { Fault } from './faults.js';
import { nodeAt, pairOf } from './source-edits.js';

const MOST_ISSUES = 1000;
const LONGEST_KEY = 64;
const KEY_SEPARATOR = ', ';

function wrongType({ input, expected }: z.core.$ZodRawIssue<z.core.$ZodIssueInvalidType>): Message {
  if (input === undefined) return SETTING_FAULTS.missing;
  if (input === null) return expected === 'array' ? SETTING_FAULTS.emptyList : SETTING_FAULTS.empty;
  const faults: Readonly<Record<string, Message>> = {
    array: SETTING_FAULTS.notList,
    boolean: SETTING_FAULTS.notBoolean,
    int: SETTING_FAULTS.notInteger,
    number: SETTING_FAULTS.notNumber,
    object: SETTING_FAULTS.notMapping,
    string: SETTING_FAULTS.notText,
  };
  return faults[expected] ?? SETTING_FAULTS.notOfType(expected);
}

/** Words for zod's issues, none of which quote the input. An issue of unknown keys carries the known ones as its message. */
export function describeIssue(issue: z.core.$ZodRawIssue): string | undefined {
  switch (issue.code) {
    case 'invalid_type':
      return inEnglish(wrongType(issue));
    case 'invalid_value': {
      const fault = issue.input === undefined ? SETTING_FAULTS.missingAmong : SETTING_FAULTS.notAmong;
      return inEnglish(fault(joined(issue.values.map(String), SETTING_FAULTS.or)));
    }
    case 'too_big':
      if (issue.origin !== 'number') return undefined;
      return inEnglish(SETTING_FAULTS.tooBig(String(issue.maximum), issue.inclusive === true));
    case 'too_small':
      if (issue.origin !== 'number') return undefined;
      return inEnglish(SETTING_FAULTS.tooSmall(String(issue.minimum), issue.inclusive === true));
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
function describeUnknownKey(key: string, known: readonly string[]): Message {
  const typed = key.slice(0, LONGEST_KEY).toLowerCase();
  const same = known.find((each) => stemOf(each) === stemOf(key));
  if (same !== undefined) return SETTING_FAULTS.misspeltKey(key.slice(0, LONGEST_KEY), same);
  const nearest = closest(typed, known);
  if (distance(typed, nearest) <= nearest.length / 2) return SETTING_FAULTS.nearKey(nearest);
  return SETTING_FAULTS.unknownKey(known.join(KEY_SEPARATOR));
}

/** Gives each issue its place in the file. */
export function toFaults(document: Document.Parsed, issues: readonly z.core.$ZodIssue[]): Fault[] {
  return issues.slice(0, MOST_ISSUES).flatMap((issue) => {
    if (issue.code !== 'unrecognized_keys') {
      return {
        offset: offsetOf(document, issue.path),
        cause: SETTING_FAULTS.at(z.core.toDotPath(issue.path) || SETTING_FAULTS.wholeFile, fromEnglish(issue.message)),
      };
    }
    return issue.keys.slice(0, MOST_ISSUES).map((key) => ({
      offset: offsetOf(document, [...issue.path, key]),
      cause: describeUnknownKey(key, issue.message.split(KEY_SEPARATOR)),
    }));
  });
}
