import { hasPosition, type CheckReport, type Shown } from '@sumikeshi/check';
import { plural, toJson } from './session.js';

const SHORT_HASH = 12;
const LONGEST_NAME = 80;

function quoted(text: string): string {
  return toJson(text).trimEnd();
}

/** `path:line:column` comes first, as editors and terminals expect it. */
function lineOf(finding: Shown): string {
  const { rule, where, path, commit, line, column, name } = finding;
  const file = path !== undefined && /[\p{Cc}\p{Bidi_Control}]/u.test(path) ? quoted(path) : path;
  const place = (file ?? where) + (hasPosition(finding) ? `:${line}:${column}` : '');
  return [
    ...(commit === undefined ? [] : [`commit ${commit.slice(0, SHORT_HASH)}`]),
    `${place}: ${rule}`,
    ...(name === undefined ? [] : [quoted(name.slice(0, LONGEST_NAME))]),
    ...(where === 'path' ? ['in the path'] : []),
  ].join(' ');
}

/** A line for each finding. Those with one remedy stand together, above it. */
export function findingsText(findings: readonly Shown[]): string[] {
  const remedies = [...new Set(findings.map(({ remedy }) => remedy))];
  return remedies.flatMap((remedy) => [
    ...findings.filter((each) => each.remedy === remedy).map(lineOf),
    `  ${remedy}`,
  ]);
}

export function summaryOf({ findings, unread, checked, skipped }: CheckReport, isMessage: boolean): string {
  const files = isMessage ? 'the message' : plural(checked.files, 'file');
  const scope = checked.commits > 0 ? `${plural(checked.commits, 'commit')} and ${files}` : files;
  const passedOver = [
    plural(skipped.binary, 'binary file'),
    `${plural(skipped.ignored, 'file')} under check.ignore`,
    plural(skipped.absent, 'absent file'),
    plural(skipped.repositories, 'other repository', 'other repositories'),
  ].filter((part) => !part.startsWith('0 '));
  return [
    `Checked ${scope} for ${plural(checked.names, 'name')}: ${plural(findings.length, 'finding')}.`,
    ...(passedOver.length > 0 ? [`Skipped ${passedOver.join(', ')}.`] : []),
    ...(unread.length > 0 ? [`${plural(unread.length, 'file')} could not be read.`] : []),
  ].join(' ');
}
