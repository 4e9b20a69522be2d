import { JSON_FAULTS, SYNTAX_FAULTS, type Message, type Wording } from '@sumikeshi/messages';
import { SumikeshiError } from '@sumikeshi/text';
import { parse, printParseErrorCode, type ParseError } from 'jsonc-parser';

function describeFault(text: string, label: Wording, firstLine: number): Message {
  const errors: ParseError[] = [];
  try {
    parse(text, errors, { disallowComments: true });
  } catch {
    // Too deep to follow; the errors so far will do.
  }
  const [first] = errors;
  if (first === undefined) return SYNTAX_FAULTS.invalidJson(label, firstLine);
  const lines = text.slice(0, Math.min(first.offset, text.trimEnd().length)).split('\n');
  const code = printParseErrorCode(first.error);
  const cause = code === '<unknown ParseErrorCode>' ? code : JSON_FAULTS[code];
  return SYNTAX_FAULTS.invalidJsonAt(label, firstLine + lines.length - 1, lines.at(-1)!.length + 1, cause);
}

/** `JSON.parse`, with an `invalid-json` error that gives the line and column and quotes nothing. */
export function parseJson(
  text: string,
  { label, firstLine = 1 }: { readonly label: Wording; readonly firstLine?: number },
): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw SumikeshiError.of('invalid-json', describeFault(text, label, firstLine));
  }
}
