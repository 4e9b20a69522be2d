import { markdownBlocks, type Block } from './blocks.js';
import { field, printed } from './expand.js';
import { literalRuns, markdownRuns, type Run } from './runs.js';
import type { Words } from './words.js';

/** What the `line` partial draws. Undefined for no text, so that a section around it vanishes. */
export type Inline = { readonly runs: readonly Run[] } | undefined;

type MarkerKind = keyof Words['markers'];

const STANDARD_MARKER = /^\[(Client|Person|Domain|Project|Entity|REDACTED)(?:_\w+)?\]$/;
const TIMESTAMP = /^(\d{4}-\d\d-\d\d)T(\d\d:\d\d)(?::\d\d(?:\.\d+)?)?(Z|[+-]\d\d:?\d\d)?$/;

/** Turns values of any shape into what the built-in templates draw, and remembers the markers for the legend. */
export class Typesetter {
  readonly #markers: readonly string[] | undefined;
  /** For each kind of marker on the page, how the legend shows it. */
  readonly #samples = new Map<MarkerKind, string>();

  constructor(markers: readonly string[] | undefined) {
    this.#markers = markers;
  }

  /** A name, a path or a query, shown exactly. */
  literal(value: unknown): Inline {
    return this.#inline(literalRuns(printed(value).trim(), this.#markers));
  }

  /** A title or a sentence, with its Markdown read. */
  line(value: unknown): Inline {
    return this.#inline(markdownRuns(printed(value).trim(), this.#markers));
  }

  /** What the `text` partial draws: paragraphs, lists and code. */
  text(value: unknown): { readonly blocks: readonly Block[] } | undefined {
    const blocks = markdownBlocks(printed(value), this.#markers);
    for (const { runs } of blocks.flatMap((block) => Object.values(block).flat())) this.#noteMarkers(runs);
    return blocks.length === 0 ? undefined : { blocks };
  }

  lines(list: unknown): Inline[] {
    return Array.isArray(list) ? list.map((item) => this.line(item)).filter((line) => line !== undefined) : [];
  }

  /** A timestamp to the minute, in the zone that it came in. Anything else is shown as it is. */
  time(value: unknown): Inline {
    const [, day, time, zone = ''] = TIMESTAMP.exec(printed(value)) ?? [];
    return this.literal(day === undefined ? value : `${day} ${time} ${zone === 'Z' ? 'UTC' : zone}`);
  }

  /** A known code in the page's language, or else the value as it is, which may be a marker. */
  term(value: unknown, terms: Readonly<Record<string, string>>): Inline {
    return this.literal(field(terms, printed(value).toLowerCase()) ?? value);
  }

  /** The kinds of marker in everything set so far. */
  legend(meanings: Words['markers']): { sample: string; meaning: string }[] {
    return Object.entries(meanings).flatMap(([kind, meaning]) => {
      const sample = this.#samples.get(kind as MarkerKind);
      return sample === undefined ? [] : [{ sample, meaning }];
    });
  }

  #inline(runs: readonly Run[]): Inline {
    this.#noteMarkers(runs);
    return runs.length === 0 ? undefined : { runs };
  }

  #noteMarkers(runs: readonly Run[]): void {
    for (const { text, marker } of runs) {
      if (!marker) continue;
      const standard = STANDARD_MARKER.exec(text)?.[1] as MarkerKind | undefined;
      // The legend shows a kind without brackets, so that each whole marker on the page is one hidden name.
      this.#samples.set(standard ?? 'custom', standard ?? text);
    }
  }
}
