import { joined, SYNTAX_FAULTS, type Message, type Wording } from '@sumikeshi/messages';
import { SumikeshiError } from '@sumikeshi/text';

/** One thing wrong with a file. Its `cause` quotes nothing from the file, whose lines hold clients' names. */
export interface Fault {
  readonly offset: number;
  readonly cause: Message;
}

const MOST_FAULTS = 10;
const MOST_QUOTED_CHARACTERS = 200;

/** What a Japanese keyboard, or a copy from a web page, puts in a file. Most of it looks like YAML's own signs. */
function hintFor(line: string, next: string): Wording {
  if (line.startsWith('```')) return SYNTAX_FAULTS.codeFence;
  if (/^[ -]*(?:\w+:)?\u00a0/.test(line)) return SYNTAX_FAULTS.noBreakSpace;
  if (/^ *\u3000/.test(line)) return SYNTAX_FAULTS.wideIndent;
  if (/^[ -]*\w+：/.test(line)) return SYNTAX_FAULTS.wideColon;
  if (/^[ -]*\w+:\u3000/.test(line)) return SYNTAX_FAULTS.wideSpaceAfterColon;
  if (/["'\]]\u3000+#|(?:^|\s)＃/.test(line)) return SYNTAX_FAULTS.wideComment;
  if (/^[ -]*\w+: +[［「【]|["'][、，]/.test(line)) return SYNTAX_FAULTS.wideBrackets;
  // A list with such an item is read as text, and the fault is placed at its key.
  const items = line.trimEnd().endsWith(':') ? next : line;
  return /^ *(?:[－ー・]|-\u3000)/.test(items) ? SYNTAX_FAULTS.wideDash : '';
}

/** One error for all of a file's faults, each as `label:line:column: cause`. The lines themselves are its detail. */
export function invalidConfig(text: string, label: Wording, faults: readonly Fault[]): SumikeshiError {
  const messages: Message[] = [];
  const quoted = new Set<string>();
  for (const { offset, cause } of faults.toSorted((a, b) => a.offset - b.offset).slice(0, MOST_FAULTS)) {
    const before = text.slice(0, offset).split('\n');
    const [rest, next = ''] = text.slice(offset).split('\n', 2);
    const line = before.at(-1)! + rest!;
    messages.push(SYNTAX_FAULTS.at(label, before.length, before.at(-1)!.length + 1, cause, hintFor(line, next)));
    quoted.add(`${before.length} | ${line.slice(0, MOST_QUOTED_CHARACTERS)}`);
  }
  if (faults.length > MOST_FAULTS) messages.push(SYNTAX_FAULTS.more(label, faults.length - MOST_FAULTS));
  return SumikeshiError.of('invalid-config', joined(messages, '\n'), [...quoted].join('\n'));
}
