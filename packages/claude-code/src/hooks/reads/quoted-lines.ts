import { basename } from 'node:path';
import { ruleFiles } from '@sumikeshi/config-file';
import { loadDeclaredNames } from '@sumikeshi/declared-names';
import { loadScope, type Project } from '@sumikeshi/project';
import { printable, tryReadingText } from '@sumikeshi/text';

const WITHHELD = "[sumikeshi withheld lines of its rule files or audit log, which are the user's alone]";
const AUDIT_LINE = /"schema_version": ?"cross-project-audit\.v\d+",/;
/** A review can have thousands of lines, in any project, so they are known by their form or by the file's name before them. */
const REVIEW_LINE = /- \{ (?:text: ".*", kind: "[a-z]+"|id: "[0-9a-f]{20}", )|sumikeshi-review\.yaml[:-]\d*[:-]?\s*- /;
/** Claude Code cuts Monitor's lines at 500 characters, so a long line is known by its start. */
const LONG_LINE = 200;

/** grep, diff and cat -n add only a prefix to a line that they print. */
function quotes(line: string, known: string): boolean {
  return known.length > LONG_LINE ? line.includes(known.slice(0, LONG_LINE)) : line.endsWith(known);
}

/** The project's own files may well have its client's name. When a rule file is broken, any of its lines may hold a name. */
function nameTest(project: Project): (line: string) => boolean {
  try {
    const { findSpans } = loadDeclaredNames(loadScope(project)).others;
    return (line) => findSpans(line).length > 0;
  } catch {
    return () => true;
  }
}

/**
 * Tells the dictionary's, the groups file's, a review's and the audit log's lines, whichever tool or shell printed them.
 * This lets a search of the whole project be allowed, although it would find those lines.
 */
function privateLineTest(project: Project): (line: string) => boolean {
  const files = (['dictionary', 'groups'] as const)
    .flatMap((kind) => Object.values(ruleFiles(project, kind)))
    .filter(({ exists }) => exists);
  // A file that cannot be read or decoded here gave the command no readable lines either.
  const known = files
    .flatMap(({ path }) => tryReadingText(path)?.split('\n') ?? [])
    .map((line) => line.trim())
    .filter((line) => /[\p{L}\p{N}]/u.test(line));
  let hasName: ((line: string) => boolean) | undefined;
  return (printed) => {
    const line = printable(printed).trim();
    if (AUDIT_LINE.test(line) || REVIEW_LINE.test(line)) return true;
    const quoted = known.filter((each) => quotes(line, each));
    if (quoted.length === 0) return false;
    // Any YAML file may have a line such as `- web`, so the line must also hold the rule file's name or a declared name.
    return files.some(({ path }) => line.includes(basename(path))) || quoted.some((hasName ??= nameTest(project)));
  };
}

export function hasPrivateLine(project: Project, outputs: readonly string[]): boolean {
  return outputs.flatMap((output) => output.split('\n')).some(privateLineTest(project));
}

/** Gives a function that takes those lines out. A run of them leaves one notice, unless the lines are `numbered` later. */
export function quotedLineRemover(project: Project, { numbered }: { numbered: boolean }): (output: string) => string {
  const isPrivate = privateLineTest(project);
  return (output) =>
    output
      .split('\n')
      .map((line) => (isPrivate(line) ? WITHHELD : line))
      .filter((line, at, lines) => numbered || line !== WITHHELD || lines[at - 1] !== WITHHELD)
      .join('\n');
}
