import { SumikeshiError } from '@sumikeshi/text';

/** One thing wrong with a file. Its `cause` quotes nothing from the file, whose lines hold clients' names. */
export interface Fault {
  readonly offset: number;
  readonly cause: string;
}

const MOST_FAULTS = 10;

/** One error for all of a file's faults, each as `label:line:column: cause`. The lines themselves are its detail. */
export function invalidConfig(text: string, label: string, faults: readonly Fault[]): SumikeshiError {
  const messages: string[] = [];
  const quoted = new Set<string>();
  for (const { offset, cause } of faults.toSorted((a, b) => a.offset - b.offset).slice(0, MOST_FAULTS)) {
    const before = text.slice(0, offset).split('\n');
    const line = before.at(-1)! + text.slice(offset).split(/\r?\n/, 1)[0]!;
    const hint = /^ *\u3000/.test(line) ? ' (this line is indented with a full-width space)' : '';
    messages.push(`${label}:${before.length}:${before.at(-1)!.length + 1}: ${cause}${hint}`);
    quoted.add(`${before.length} | ${line.slice(0, 200)}`);
  }
  if (faults.length > MOST_FAULTS) messages.push(`${label}: and ${faults.length - MOST_FAULTS} more`);
  return new SumikeshiError('invalid-config', messages.join('\n'), [...quoted].join('\n'));
}
