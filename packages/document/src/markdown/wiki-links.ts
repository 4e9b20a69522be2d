import type { Range } from '@sumikeshi/text';

/** The two names of one page in `[[folder/page#heading|alias]]`. Some wikis have them the other way round. */
export type WikiLink = readonly [Range, Range];

/** In a table, the bar is escaped. */
const WITH_ALIAS = /\[\[([^[\]|\n]{1,200}?)\\?\|([^[\]|\n]{1,200})\]\]/dg;
const PAGE = /^(?:.*\/)?\s*([^#^]*?)(?:\.md)?\s*(?:[#^].*)?$/d;

export function wikiLinksIn(text: string): WikiLink[] {
  return Array.from(text.matchAll(WITH_ALIAS), (link) => {
    const pageOf = (side: number): Range => {
      const [offset] = link.indices![side]!;
      const [start, end] = PAGE.exec(link[side]!)?.indices![1] ?? [0, link[side]!.length];
      return { start: offset + start, end: offset + end };
    };
    return [pageOf(1), pageOf(2)];
  });
}
