import { SumikeshiError } from '@sumikeshi/text';

/** One thing wrong with a file. Its `cause` quotes nothing from the file, whose lines hold clients' names. */
export interface Fault {
  readonly offset: number;
  readonly cause: string;
}

const MOST_FAULTS = 10;
const MOST_QUOTED_CHARACTERS = 200;

/** What a Japanese keyboard, or a copy from a web page, puts in a file. Most of it looks like YAML's own signs. */
function hintFor(line: string, next: string): string {
  if (line.startsWith('```')) return ' (this line is a Markdown code fence)';
  if (/^[ -]*(?:\w+:)?\u00a0/.test(line)) return ' (this line has a no-break space)';
  if (/^ *\u3000/.test(line)) return ' (this line is indented with a full-width space)';
  if (/^[ -]*\w+：/.test(line)) return ' (this line has a full-width colon)';
  if (/^[ -]*\w+:\u3000/.test(line)) return ' (this line has a full-width space after its colon)';
  if (/["'\]]\u3000+#|(?:^|\s)＃/.test(line)) return ' (this line has a full-width space or # at its comment)';
  if (/^[ -]*\w+: +[［「【]|["'][、，]/.test(line)) return ' (this line has full-width brackets or commas)';
  // A list with such an item is read as text, and the fault is placed at its key.
  const items = line.trimEnd().endsWith(':') ? next : line;
  return /^ *(?:[－ー・]|-\u3000)/.test(items) ? ' (a list item here has a full-width dash or space)' : '';
}

/** One error for all of a file's faults, each as `label:line:column: cause`. The lines themselves are its detail. */
export function invalidConfig(text: string, label: string, faults: readonly Fault[]): SumikeshiError {
  const messages: string[] = [];
  const quoted = new Set<string>();
  for (const { offset, cause } of faults.toSorted((a, b) => a.offset - b.offset).slice(0, MOST_FAULTS)) {
    const before = text.slice(0, offset).split('\n');
    const [rest, next = ''] = text.slice(offset).split('\n', 2);
    const line = before.at(-1)! + rest!;
    messages.push(`${label}:${before.length}:${before.at(-1)!.length + 1}: ${cause}${hintFor(line, next)}`);
    quoted.add(`${before.length} | ${line.slice(0, MOST_QUOTED_CHARACTERS)}`);
  }
  if (faults.length > MOST_FAULTS) messages.push(`${label}: and ${faults.length - MOST_FAULTS} more`);
  return SumikeshiError.of('invalid-config', messages.join('\n'), [...quoted].join('\n'));
}
