import { basename } from 'node:path';
import { ruleFiles } from '@sumikeshi/config-file';
import { loadDeclaredNames } from '@sumikeshi/declared-names';
import { loadScope, type Project } from '@sumikeshi/project';
import { printable, tryReadingText } from '@sumikeshi/text';

const WITHHELD = "[sumikeshi withheld lines of its rule files or audit log, which are the user's alone]";
const AUDIT_LINE = /"schema_version": ?"cross-project-audit\.v\d+",/;
/** A review can have thousands of lines, in any project, so they are known by their form or by the file's name before them. */
const REVIEW_LINE = /- \{ (?:text: ".*", kind: "[a-z]+"|id: "[0-9a-f]{20}", )|sumikeshi-review\.yaml[:-]\d*[:-]?\s*- /;

/** When a rule file is broken, any of its lines may hold a name. */
function nameTest(project: Project): (line: string) => boolean {
  try {
    const { findSpans } = loadDeclaredNames(loadScope(project)).all;
    return (line) => findSpans(line).length > 0;
  } catch {
    return () => true;
  }
}

/**
 * Gives a function that takes the dictionary's, the groups file's, a review's and the audit log's lines out of a command's output.
 * This lets a search of the whole project be allowed, although it would find those lines.
 */
export function quotedLineRemover(project: Project): (output: string) => string {
  const files = (['dictionary', 'groups'] as const)
    .flatMap((kind) => Object.values(ruleFiles(project, kind)))
    .filter(({ exists }) => exists);
  // A file that cannot be read or decoded here gave the command no readable lines either.
  const known = files
    .flatMap(({ path }) => tryReadingText(path)?.split('\n') ?? [])
    .flatMap((line) => line.trim() || []);
  let hasName: ((line: string) => boolean) | undefined;
  const isPrivate = (line: string): boolean => {
    if (AUDIT_LINE.test(line) || REVIEW_LINE.test(line)) return true;
    // grep, diff and cat -n add only a prefix to a line that they print.
    const quoted = known.filter((each) => line.endsWith(each));
    if (quoted.length === 0) return false;
    // Any YAML file may have a line such as `- web`, so the line must also hold the rule file's name or a declared name.
    return files.some(({ path }) => line.includes(basename(path))) || quoted.some((hasName ??= nameTest(project)));
  };
  return (output) =>
    output
      .split('\n')
      .map((line) => (isPrivate(printable(line).trim()) ? WITHHELD : line))
      .filter((line, at, lines) => line !== WITHHELD || lines[at - 1] !== WITHHELD)
      .join('\n');
}
