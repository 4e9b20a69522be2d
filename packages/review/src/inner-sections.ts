import { blocksOf } from '@sumikeshi/document';
import { passagesOf, type Passage } from './passage.js';

/**
 * The ids that the headed parts of a passage would have as sections of their own. Such a part may have been one, before
 * an edit made a decision record of what is around it.
 */
export function innerIdsOf({ location, headings, title, body }: Passage): string[] {
  const inner = blocksOf(body).filter((block) => block.kind === 'heading');
  let open: typeof inner = [];
  return inner.flatMap((heading, at) => {
    open = open.filter(({ level }) => level < heading.level);
    const own = [...headings, ...(title === '' ? [] : [title])];
    const lineages = [headings, own, [...own, ...open.map((each) => each.title)]];
    open.push(heading);
    const text = body.slice(heading.end, inner[at + 1]?.start).trim();
    return lineages.map((each) => passagesOf({ location, headings: each, title: heading.title, text }, text)[0]!.id);
  });
}
