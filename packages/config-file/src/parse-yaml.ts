import { Composer, Lexer, Parser, type CST, type Document, type ErrorCode } from 'yaml';
import type { Fault } from './faults.js';

const MOST_DEPTH = 100;

// The parser's own messages can quote the file, so only its codes are used.
const CAUSES: Partial<Record<ErrorCode, string>> = {
  BAD_ALIAS: 'a value that starts with "*" or "&" needs quotes',
  BAD_DQ_ESCAPE: 'a backslash in double quotes starts an escape; use single quotes',
  BAD_INDENT: 'the indentation is wrong, or a bracket is not closed',
  BAD_SCALAR_START: 'a value that starts with a symbol needs quotes',
  BLOCK_AS_IMPLICIT_KEY: 'the indentation is wrong, or a value with ": " in it needs quotes',
  MISSING_CHAR: 'a closing quote, comma, colon or "-" is missing',
  MULTILINE_IMPLICIT_KEY: 'a key needs a colon and a space after it',
  TAB_AS_INDENT: 'indent with spaces, not tabs',
  TAG_RESOLVE_FAILED: 'a value that starts with "!" needs quotes',
  UNEXPECTED_TOKEN: 'this does not belong here; check the indentation, and put a value with symbols in quotes',
};

/** The parser is fed by hand so that deep nesting is refused where it starts, before it costs time or stack. */
function tokenize(text: string): CST.Token[] | Fault {
  const parser = new Parser();
  const tokens: CST.Token[] = [];
  for (const lexeme of new Lexer().lex(text)) {
    for (const token of parser.next(lexeme)) tokens.push(token);
    if (parser.stack.length > MOST_DEPTH) {
      return { offset: parser.offset, cause: `it is nested more deeply than the limit of ${MOST_DEPTH} levels` };
    }
  }
  return [...tokens, ...parser.end()];
}

/** The one document in a text, or its first fault of syntax. Those after the first are mostly its echoes. */
export function parseYaml(text: string): Document.Parsed | Fault {
  const tokens = tokenize(text);
  if (!Array.isArray(tokens)) return tokens;
  // The composer's own check for repeated keys is quadratic.
  const composer = new Composer({
    schema: 'core',
    resolveKnownTags: false,
    merge: true,
    uniqueKeys: false,
    logLevel: 'error',
  });
  const [first, second] = composer.compose(tokens, true, text.length);
  const document = first!;
  const error = document.errors[0] ?? document.warnings[0];
  if (error !== undefined) {
    const cause = CAUSES[error.code] ?? error.code.toLowerCase().replaceAll('_', ' ');
    return { offset: error.pos[0], cause: `not valid YAML: ${cause}` };
  }
  if (second === undefined) return document;
  return { offset: second.range[0], cause: 'not valid YAML: a second document starts here, and only one is allowed' };
}
