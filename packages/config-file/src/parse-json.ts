import { SumikeshiError } from '@sumikeshi/text';
import { parse, printParseErrorCode, type ParseError } from 'jsonc-parser';

function describeFault(text: string, firstLine: number): string {
  const errors: ParseError[] = [];
  try {
    parse(text, errors, { disallowComments: true });
  } catch {
    // Too deep to follow; the errors so far will do.
  }
  const [first] = errors;
  if (first === undefined) return `${firstLine}: invalid JSON`;
  const lines = text.slice(0, Math.min(first.offset, text.trimEnd().length)).split('\n');
  const cause = printParseErrorCode(first.error)
    .replace(/(?<!^)[A-Z]/g, ' $&')
    .toLowerCase();
  return `${firstLine + lines.length - 1}:${lines.at(-1)!.length + 1}: invalid JSON (${cause})`;
}

/** `JSON.parse`, with an `invalid-json` error that gives the line and column and quotes nothing. */
export function parseJson(
  text: string,
  { label, firstLine = 1 }: { readonly label: string; readonly firstLine?: number },
): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw SumikeshiError.of('invalid-json', `${label}:${describeFault(text, firstLine)}`);
  }
}
