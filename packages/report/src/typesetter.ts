import { field, printed } from './expand.js';
import { markdownBlocks, type Block } from './markdown/blocks.js';
import { markdownRuns, type Line } from './markdown/inline.js';
import { literalRuns, type Marking, type Run } from './markdown/runs.js';
import { snippetBlocks, type Snippet } from './markdown/snippet.js';
import { shownDay, shownTime } from './time.js';
import type { Language, Words } from './words.js';

/** What the `line` partial draws. Undefined for no text, so that a section around it vanishes. */
export type Inline = Line | undefined;

/** What the `text` partial draws. */
type Text = { readonly blocks: readonly Block[] } | undefined;

const STANDARD_MARKER = /^\[((Client|Person|Domain|Project|Entity|REDACTED)(?:_\w+)?)\]$/;

const asInline = (runs: readonly Run[]): Inline => (runs.length === 0 ? undefined : { runs });
const asText = (blocks: readonly Block[]): Text => (blocks.length === 0 ? undefined : { blocks });

/** Turns values of any shape into what the built-in templates draw, and remembers the markers for the legend. */
export class Typesetter {
  readonly #plain: Marking;
  readonly #withMatches: Marking;
  readonly #timeZone: string | undefined;
  readonly #seen = new Set<string>();

  constructor({ markers, findMatches, timeZone }: Marking & { readonly timeZone?: string }) {
    this.#plain = { markers, onMarker: (marker) => this.#seen.add(marker) };
    this.#withMatches = { ...this.#plain, findMatches };
    this.#timeZone = timeZone;
  }

  /** A name, a path or a query, shown exactly. */
  literal(value: unknown): Inline {
    return asInline(literalRuns(printed(value).trim(), this.#plain));
  }

  /** A title or a sentence, with its Markdown read. */
  line(value: unknown): Inline {
    return asInline(markdownRuns(printed(value).trim(), this.#plain));
  }

  /** A result's title or heading, with the words that matched picked out. */
  foundLine(value: unknown): Inline {
    return asInline(markdownRuns(printed(value).trim(), this.#withMatches));
  }

  /** Paragraphs, lists, tables, quotes and code. */
  text(value: unknown): Text {
    return asText(markdownBlocks(printed(value), this.#plain));
  }

  /** A result's text, with the words that matched picked out. */
  snippet(snippet: Snippet): Text {
    return asText(snippetBlocks(snippet, this.#withMatches));
  }

  lines(list: unknown): Inline[] {
    return Array.isArray(list) ? list.map((item) => this.line(item)).filter((line) => line !== undefined) : [];
  }

  /** A timestamp to the minute, in the reader's zone if that is known. Anything else is shown as it is. */
  time(value: unknown): Inline {
    return this.literal(shownTime(printed(value), this.#timeZone));
  }

  day(value: unknown, language: Language): Inline {
    return this.literal(shownDay(printed(value), this.#timeZone, language));
  }

  /** A known code in the page's language, or else the value as it is, which may be a marker. */
  term(value: unknown, terms: Readonly<Record<string, string>>): Inline {
    return this.literal(field(terms, printed(value).toLowerCase()) ?? value);
  }

  /** The kinds of marker in everything set so far, and each of the dictionary's own. */
  legend(meanings: Words['markers']): { samples: string[]; meaning: string }[] {
    const seen = [...this.#seen].map((marker) => {
      const [, whole, family] = STANDARD_MARKER.exec(marker) ?? [];
      const kind = whole !== undefined && Object.hasOwn(meanings, whole) ? whole : family;
      // The legend shows a kind without brackets, so that each whole marker on the page is one hidden name.
      return { kind: kind ?? 'custom', sample: kind ?? marker };
    });
    return Object.entries(meanings).flatMap(([wanted, meaning]) => {
      const samples = new Set(seen.filter(({ kind }) => kind === wanted).map(({ sample }) => sample));
      return samples.size === 0 ? [] : [{ samples: [...samples], meaning }];
    });
  }
}
