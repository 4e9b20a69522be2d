import { readdirSync, readFileSync } from 'node:fs';
import type { Entity, Example } from '../corpus.js';
import { capitalise } from '../lexicon/spellings.js';
import type { Random } from '../random.js';

type Part =
  | string
  | { readonly symbol: string; readonly style: string | undefined }
  | { readonly choices: readonly Pattern[] }
  | { readonly label: string; readonly inner: Pattern };
type Pattern = readonly Part[];

/** Makes the text for a symbol that no grammar file defines. */
export type Filler = (random: Random) => string;

const STYLES: Readonly<Record<string, (text: string) => string>> = {
  lower: (text) => text.toLowerCase(),
  upper: (text) => text.toUpperCase(),
  title: capitalise,
  slug: (text) => text.toLowerCase().replaceAll(' ', '-'),
};
const TOKEN = /\\.|<[a-z-]+(?::[a-z]+)?>|«[a-z]+:|[^\\<«»{|}]+|./gs;

function parsePattern(source: string): Pattern {
  const tokens = source.match(TOKEN) ?? [];
  let at = 0;

  function parseUntil(closers: string): Pattern {
    const parts: Part[] = [];
    for (let token = tokens[at++]; token !== undefined; token = tokens[at++]) {
      if (token.length === 1 && closers.includes(token)) return parts;
      if (token === '{') {
        const choices = [parseUntil('|}')];
        while (tokens[at - 1] === '|') choices.push(parseUntil('|}'));
        parts.push({ choices });
      } else if (token.startsWith('«')) {
        parts.push({ label: token.slice(1, -1), inner: parseUntil('»') });
      } else if (/^<.+>$/.test(token)) {
        const [symbol, style] = token.slice(1, -1).split(':');
        parts.push({ symbol: symbol!, style });
      } else if ('|}»'.includes(token)) {
        throw new Error(`Stray ${token} in the pattern: ${source}`);
      } else {
        parts.push(token === '\\n' ? '\n' : token.replace(/^\\/, ''));
      }
    }
    if (closers !== '') throw new Error(`Unclosed bracket in the pattern: ${source}`);
    return parts;
  }
  return parseUntil('');
}

/** Makes text safe to use in a pattern. */
export function escapePattern(text: string): string {
  return text.replace(/[\\<«»{|}]/g, '\\$&');
}

/** Patterns that expand to labelled text. tools/ner/README.md describes the notation. */
export class Grammar {
  readonly #patterns = new Map<string, Pattern[]>();
  readonly #fillers = new Map<string, Filler>();

  /** The grammar in tools/ner/grammar. */
  static load(): Grammar {
    const grammar = new Grammar();
    const folder = new URL('../../grammar/', import.meta.url);
    for (const file of readdirSync(folder).sort()) grammar.read(readFileSync(new URL(file, folder), 'utf8'));
    return grammar;
  }

  read(source: string): void {
    for (const section of source.split(/\n\n+/)) {
      const [header = '', ...lines] = section.trimEnd().split('\n');
      if (header.startsWith('#')) continue;
      const [, symbol, list] = /^\[([a-z-]+)\](?: (words|phrases))?$/.exec(header) ?? [];
      if (symbol === undefined || this.#patterns.has(symbol)) throw new Error(`Bad or repeated header: ${header}`);
      const items = lines.flatMap((line) => line.split(list === 'words' ? ' ' : ', '));
      this.define(symbol, list === undefined ? lines : items.map(escapePattern));
    }
  }

  define(symbol: string, lines: readonly string[]): void {
    const patterns = lines.flatMap((line) => {
      const [, weight = '1', source] = /^(?:(\d{1,2})\* )?(.*)$/s.exec(line)!;
      return new Array<Pattern>(Number(weight)).fill(parsePattern(source!));
    });
    this.#patterns.set(symbol, patterns);
  }

  fill(symbol: string, filler: Filler): void {
    this.#fillers.set(symbol, filler);
  }

  /** The items of a `words` or `phrases` section. */
  wordsOf(symbol: string): string[] {
    return this.#patternsOf(symbol).map((parts) => parts.filter((part) => typeof part === 'string').join(''));
  }

  generate(symbol: string, random: Random): Example {
    let text = '';
    const entities: Entity[] = [];
    const expand = (pattern: Pattern): void => {
      for (const part of pattern) {
        const start = text.length;
        if (typeof part === 'string') {
          text += part;
        } else if ('choices' in part) {
          expand(random.pick(part.choices));
        } else if ('label' in part) {
          expand(part.inner);
          if (text.length > start) entities.push({ start, end: text.length, type: part.label });
        } else {
          const filler = this.#fillers.get(part.symbol);
          expand(filler === undefined ? random.pick(this.#patternsOf(part.symbol)) : [filler(random)]);
          if (part.style !== undefined) text = text.slice(0, start) + STYLES[part.style]!(text.slice(start));
        }
      }
    };
    expand([{ symbol, style: undefined }]);
    return { text, entities };
  }

  #patternsOf(symbol: string): Pattern[] {
    const patterns = this.#patterns.get(symbol);
    if (patterns === undefined) throw new Error(`The grammar has no [${symbol}].`);
    return patterns;
  }
}
