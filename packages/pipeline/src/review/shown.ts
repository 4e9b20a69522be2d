import { passagesOf, type GroupReviews, type Passage } from '@sumikeshi/review';
import { withoutRanges, type Range } from '@sumikeshi/text';
import type { MemberMatch, Screen } from '../layers/layer1.js';

/** A whole note less some sections. A heading with only subsections is in no section, and goes with the one after it. */
function withoutSections(match: MemberMatch, mayShow: (passage: Passage) => boolean): MemberMatch[] {
  const gone: Range[] = [];
  const passages: Passage[] = [];
  let done = 0;
  for (const { id, content, end } of match.sections!) {
    const own = passagesOf(content);
    if (own.every(mayShow)) passages.push(...own);
    else if (id === match.id) return [];
    else gone.push({ start: done, end: Math.max(done, end) });
    done = Math.max(done, end);
  }
  return [{ ...match, hit: { ...match.hit, text: withoutRanges(match.hit.text, gone).text }, passages }];
}

/** A match less what may not be shown of it, or nothing. Of a whole note, the section that was asked for must be left. */
export function shownOf(
  match: MemberMatch,
  reviews: GroupReviews,
  mayShow: (passage: Passage) => boolean,
): MemberMatch[] {
  const { hit, member, passages, sections } = match;
  const review = member.current ? undefined : reviews.of(member);
  const headings = hit.headings && review?.headingsOf({ location: hit.location ?? '', headings: hit.headings });
  const captioned = headings === undefined ? match : { ...match, hit: { ...hit, headings } };
  if (passages.every(mayShow)) return [captioned];
  return sections === undefined ? [] : withoutSections(captioned, mayShow);
}

/** A section is also found by its note's front matter and the headings above it, and either may be withheld. */
export function withheldContext(reviews: GroupReviews): Screen {
  return (text, { hit, part, member }) => {
    if (!reviews.of(member)?.withholdsPartOf(hit.location ?? '')) return [];
    return [{ start: 0, end: text.length - `\n${hit.title}\n${(part ?? hit).text}`.length }];
  };
}
