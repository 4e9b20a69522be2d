import { hasPosition, type CheckReport, type Shown } from '@sumikeshi/check';
import { plural, toJson } from './session.js';

const SHORT_HASH = 12;
const LONGEST_NAME = 80;

function quoted(text: string): string {
  return toJson(text).trimEnd();
}

function plain(text: string): string {
  return /[\p{Cc}\p{Bidi_Control}]/u.test(text) ? quoted(text) : text;
}

/** `path:line:column` comes first, as editors and terminals expect it. */
function lineOf(finding: Shown): string {
  const { rule, where, path, within, ref, commit, line, column, name } = finding;
  const holder = path ?? (ref === undefined ? where : where === 'ref' ? ref : `${ref} ${where}`);
  const place = plain(holder) + (hasPosition(finding) ? `:${line}:${column}` : '');
  return [
    ...(commit === undefined ? [] : [`commit ${commit.slice(0, SHORT_HASH)}`]),
    `${place}: ${rule}`,
    ...(name === undefined ? [] : [quoted(name.slice(0, LONGEST_NAME))]),
    ...(where === 'path' ? ['in the path'] : where === 'ref' ? ['in the name'] : []),
    ...(within === undefined ? [] : [`in ${plain(within)}`]),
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

const isSome = (count: string): boolean => !count.startsWith('0 ');

export function summaryOf({ findings, checked, skipped }: CheckReport, isMessage: boolean): string {
  const files = isMessage ? 'the message' : plural(checked.files, 'file');
  const history = [
    plural(checked.refs, 'branch or tag', 'branches and tags'),
    plural(checked.commits, 'commit'),
  ].filter(isSome);
  const scope = history.length > 0 ? `${history.join(', ')} and ${files}` : files;
  const passedOver = [
    plural(skipped.binary, 'binary file'),
    `${plural(skipped.ignored, 'file')} under check.ignore`,
    plural(skipped.absent, 'absent file'),
    plural(skipped.repositories, 'other repository', 'other repositories'),
  ].filter(isSome);
  return [
    `Checked ${scope} for ${plural(checked.names, 'name')}: ${plural(findings.length, 'finding')}.`,
    ...(passedOver.length > 0 ? [`Skipped ${passedOver.join(', ')}.`] : []),
    ...(skipped.unread > 0 ? [`${plural(skipped.unread, 'file')} could not be read.`] : []),
  ].join(' ');
}
