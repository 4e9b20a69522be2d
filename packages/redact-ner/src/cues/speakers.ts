import { findingAt, type Finding } from '../names/finding.js';
import type { WordLists } from '../vocabulary/word-lists.js';
import type { Words } from '../words/words.js';
import { around, type Cue } from './cue.js';

const SPEAKER =
  /^[ >*-]{0,4}(?:\[?\d\d?:\d\d\]? )?(?<name>[^\s:*#|`[\]()]{2,16})(?:\*{0,2}:(?!\/)| {1,2}\[?\d\d?:\d\d\]?\r?$)/dgm;
/** Many other words come before a colon, so the tagger must be this sure. */
const SURE_SPEAKER = 0.8;

function findSpeakers({ text }: Words, found: readonly Finding[], lists: WordLists): Finding[] {
  return [...text.matchAll(SPEAKER)].flatMap((match): Finding | [] => {
    const [start, end] = match.indices!.groups!.name!;
    const finding = findingAt(found, start);
    const isSure = finding?.type === 'person' && finding.end === end && (finding.score ?? 1) >= SURE_SPEAKER;
    return isSure && !lists.isFrequent(text.slice(start, end)) ? { ...finding, sure: 'speaker' } : [];
  });
}

/** A line of a pasted chat: a name, and then a colon or the time. */
export const SPEAKERS: Cue = {
  windowsIn: around(SPEAKER, ({ groups }) => groups!.name!),
  find: findSpeakers,
  examples: {
    marks: { '蓮見: 直しました': '蓮見' },
    ignores: ['まとめ: 延期する'],
  },
};
