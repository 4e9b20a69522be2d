import { isScalar, visit, type Document, type ErrorCode } from 'yaml';
import type { Fault } from './faults.js';

// The parser's own messages can quote the file, so only its codes are used.
const CAUSES: Partial<Record<ErrorCode, string>> = {
  BAD_DQ_ESCAPE: 'a backslash in double quotes starts an escape; use single quotes',
  BAD_INDENT: 'the indentation is wrong, or a bracket is not closed',
  BAD_SCALAR_START: 'a value that starts with a symbol needs quotes',
  BLOCK_AS_IMPLICIT_KEY: 'the indentation is wrong, or a value with ": " in it needs quotes',
  MISSING_CHAR: 'a closing quote, comma, colon or "-" is missing',
  MULTILINE_IMPLICIT_KEY: 'a key needs a colon and a space after it',
  MULTIPLE_DOCS: 'a second document starts here, and only one is allowed',
  RESOURCE_EXHAUSTION: 'it is nested too deeply',
  TAB_AS_INDENT: 'indent with spaces, not tabs',
  TAG_RESOLVE_FAILED: 'a value that starts with "!" needs quotes',
};

/** Faults of syntax, keys given twice, and aliases with no anchor. */
export function findYamlFaults(document: Document.Parsed): Fault[] {
  // Errors after the first are mostly its echoes.
  const [error] = [...document.errors, ...document.warnings];
  if (error !== undefined) {
    const cause = CAUSES[error.code] ?? error.code.toLowerCase().replaceAll('_', ' ');
    return [{ offset: error.pos[0], cause: `not valid YAML: ${cause}` }];
  }
  const faults: Fault[] = [];
  const anchors = new Set<string>();
  visit(document, {
    Alias(_, alias) {
      if (anchors.has(alias.source)) return;
      faults.push({
        offset: alias.range![0],
        cause: 'no anchor has this name; text that starts with "*" needs quotes',
      });
    },
    Value(_, node) {
      if (node.anchor !== undefined) anchors.add(node.anchor);
    },
    // The parser's own check for this is quadratic.
    Map(_, map) {
      if (map.anchor !== undefined) anchors.add(map.anchor);
      const seen = new Set<unknown>();
      for (const { key } of map.items) {
        if (!isScalar(key)) continue;
        if (seen.has(key.value)) faults.push({ offset: key.range![0], cause: 'this key is given twice' });
        seen.add(key.value);
      }
    },
  });
  return faults;
}
