import { SYNTAX_FAULTS, type Message } from '@sumikeshi/messages';
import { Composer, Lexer, Parser, type CST, type Document, type ErrorCode } from 'yaml';
import type { Fault } from './faults.js';

const MOST_DEPTH = 100;

/** The parser's own messages can quote the file, so only its codes are used. */
function causeOf(code: ErrorCode): Message {
  const causes: Partial<Record<ErrorCode, Message>> = {
    BAD_ALIAS: SYNTAX_FAULTS.badAlias,
    BAD_DQ_ESCAPE: SYNTAX_FAULTS.badEscape,
    BAD_INDENT: SYNTAX_FAULTS.badIndent,
    BAD_SCALAR_START: SYNTAX_FAULTS.badStart,
    BLOCK_AS_IMPLICIT_KEY: SYNTAX_FAULTS.blockAsKey,
    MISSING_CHAR: SYNTAX_FAULTS.missingSign,
    MULTILINE_IMPLICIT_KEY: SYNTAX_FAULTS.keyWithoutColon,
    TAB_AS_INDENT: SYNTAX_FAULTS.tabIndent,
    TAG_RESOLVE_FAILED: SYNTAX_FAULTS.badTag,
    UNEXPECTED_TOKEN: SYNTAX_FAULTS.unexpected,
  };
  return causes[code] ?? SYNTAX_FAULTS.otherYaml(code.toLowerCase().replaceAll('_', ' '));
}

/** The parser is fed by hand so that deep nesting is refused where it starts, before it costs time or stack. */
function tokenize(text: string): CST.Token[] | Fault {
  const parser = new Parser();
  const tokens: CST.Token[] = [];
  for (const lexeme of new Lexer().lex(text)) {
    for (const token of parser.next(lexeme)) tokens.push(token);
    if (parser.stack.length > MOST_DEPTH) {
      return { offset: parser.offset, cause: SYNTAX_FAULTS.tooDeep(MOST_DEPTH) };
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
    return { offset: error.pos[0], cause: SYNTAX_FAULTS.invalidYaml(causeOf(error.code)) };
  }
  if (second === undefined) return document;
  return { offset: second.range[0], cause: SYNTAX_FAULTS.secondDocument };
}
