import { hasPosition, type CheckReport, type Shown } from '@sumikeshi/check';
import { CHECK_TEXT, fromEnglish, joined, JOINTS, placeInWords, type Message, type Wording } from '@sumikeshi/messages';
import { toJson } from './session.js';

const SHORT_HASH = 12;
const LONGEST_NAME = 80;

function quoted(text: string): string {
  return toJson(text).trimEnd();
}

function plain(text: string): string {
  return /[\p{Cc}\p{Bidi_Control}]/u.test(text) ? quoted(text) : text;
}

/** The file, the branch or tag, or the part of a commit or a tag. */
function holderOf({ where, path, ref }: Shown): Wording {
  if (where === 'content' || where === 'path' || where === 'ref') return plain(path ?? ref ?? where);
  return joined([...(ref === undefined ? [] : [plain(ref)]), CHECK_TEXT[where]], ' ');
}

/** `path:line:column` comes first, as editors and terminals expect it. */
function lineOf(finding: Shown): Message {
  const { rule, where, within, commit, line, column, name } = finding;
  const parts = [
    ...(commit === undefined ? [] : [CHECK_TEXT.commit(commit.slice(0, SHORT_HASH))]),
    joined([holderOf(finding), hasPosition(finding) ? `:${line}:${column}` : '', `: ${rule}`], ''),
    ...(name === undefined ? [] : [quoted(name.slice(0, LONGEST_NAME))]),
    ...(where === 'path' ? [CHECK_TEXT.inPath] : where === 'ref' ? [CHECK_TEXT.inName] : []),
    ...(within === undefined ? [] : [CHECK_TEXT.within(placeInWords(plain(within)))]),
  ];
  return joined(parts, ' ');
}

/** A line for each finding. Those with one remedy stand together, above it. */
export function findingsText(findings: readonly Shown[]): Message[] {
  const remedies = [...new Set(findings.map(({ remedy }) => remedy))];
  return remedies.flatMap((remedy) => [
    ...findings.filter((each) => each.remedy === remedy).map(lineOf),
    joined(['  ', fromEnglish(remedy)], ''),
  ]);
}

export function summaryOf({ findings, checked, skipped }: CheckReport, isMessage: boolean): Message {
  const files = isMessage ? CHECK_TEXT.theMessage : CHECK_TEXT.files(checked.files);
  const history = (['refs', 'commits'] as const)
    .filter((kind) => checked[kind] > 0)
    .map((kind) => CHECK_TEXT[kind](checked[kind]));
  const scope = history.length > 0 ? CHECK_TEXT.historyAndFiles(joined(history, JOINTS.comma), files) : files;
  const passedOver = (['binary', 'ignored', 'absent', 'repositories'] as const)
    .filter((kind) => skipped[kind] > 0)
    .map((kind) => CHECK_TEXT[kind](skipped[kind]));
  const sentences = [
    CHECK_TEXT.checked(scope, checked.names, findings.length),
    ...(passedOver.length > 0 ? [CHECK_TEXT.skipped(joined(passedOver, JOINTS.comma))] : []),
    ...(skipped.unread > 0 ? [CHECK_TEXT.unread(skipped.unread)] : []),
  ];
  return joined(sentences, JOINTS.betweenSentences);
}
