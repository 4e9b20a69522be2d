import { labelledValuesIn } from '@sumikeshi/document';
import type { Range } from '@sumikeshi/text';
import { isKindOfParty } from '../names/compounds.js';
import { findingAt, type Finding } from '../names/finding.js';
import { announcesPeople } from '../tagger/layout.js';
import { Listed, PERSON } from '../tagger/lexicon.js';
import type { WordLists } from '../vocabulary/word-lists.js';
import type { Words } from '../words/words.js';
import type { Cue, CueWindow } from './cue.js';

const ITEM = String.raw`(?:[A-Za-z][\w.-]{0,24}(?: [A-Z][a-z]{1,16}){0,2}|[一-鿿々ァ-ヶー]{1,8}|[ぁ-ゖー]{2,6}(?![ぁ-ヿ一-鿿]))`;
const REMARK = String.raw`(?:さん|様|氏|くん|ちゃん)?(?: ?\([^()\n]{1,20}\))?`;
const SEPARATOR = '(?: ?[、,/・] ?)';
const NEXT_ITEM = new RegExp(`${REMARK}${SEPARATOR}(?<item>${ITEM})`, 'dy');
const PREVIOUS_ITEM = new RegExp(String.raw`(?<![\w一-鿿々ァ-ヶー])(?<item>${ITEM})${REMARK}${SEPARATOR}$`, 'd');
/** A list's last item is followed by nothing, or by a count of its people. Otherwise a new clause may have begun. */
const LIST_END = new RegExp(`^${REMARK} ?(?:$|[\r\n。|]|ほか|の.[人名])`);
const LABEL = /(?<label>[^\s:】|。]{1,24})[*]{0,2}[:】][* ]{0,4}$/;
/** The colon is found first, since trying for a label at every letter is far slower. */
const FIELD = /[:】](?<=(?<label>[^\s:】|。]{1,24}).)/g;
const YAML_PUNCTUATION = /^\[(?=[^\]]*\]$)|(?<=^\[[^\]]*)\]$|"/g;
const LONGEST_LIST = 300;
const AMBIGUOUS_LABEL = /(?:記録|作成|進行|承認|体制|名前|窓口|from|to|by|present|absent|members?)$/i;
const LOOK_BACK = 60;
const MOST_ITEMS = 40;

function itemOf(match: RegExpExecArray | null, offset = 0): Range | undefined {
  const [start, end] = match?.indices?.groups?.item ?? [];
  return start === undefined || end === undefined ? undefined : { start: start + offset, end: end + offset };
}

/** The items of the list that a person is in. */
function listAround(text: string, person: Range): Range[] {
  const items = [person];
  while (items.length < MOST_ITEMS) {
    const from = Math.max(0, items[0]!.start - LOOK_BACK);
    const previous = itemOf(PREVIOUS_ITEM.exec(text.slice(from, items[0]!.start)), from);
    if (previous === undefined) break;
    items.unshift(previous);
  }
  while (items.length < MOST_ITEMS) {
    NEXT_ITEM.lastIndex = items.at(-1)!.end;
    const next = itemOf(NEXT_ITEM.exec(text));
    if (next === undefined) break;
    items.push(next);
  }
  return items;
}

function couldBePerson(word: string, { lexicon, isOrdinary, isFrequent }: WordLists): boolean {
  if (isKindOfParty(word, lexicon) || /^[A-Z\d]+$/.test(word)) return false;
  const entry = lexicon.entryOf(word);
  if (/^[A-Za-z]/.test(word)) return (entry & Listed.PublicName) === 0 && (entry & Listed.Software) === 0;
  if (/[部課室係班者員名]$|チーム$/.test(word)) return false;
  return !isOrdinary(word) || ((entry & PERSON) !== 0 && !isFrequent(word));
}

function startsAsName(word: string, { lexicon }: WordLists): boolean {
  const starts = /^[一-鿿]{3}/.test(word) ? [word, word.slice(0, 2)] : [word];
  return starts.some((start) => (lexicon.entryOf(start) & (Listed.FrequentName | Listed.Surname)) !== 0);
}

function findByList({ text }: Words, found: readonly Finding[], lists: WordLists): Finding[] {
  const people: Finding[] = [];
  const isPerson = ({ start }: Range): boolean => findingAt(found, start)?.type === 'person';
  let done = 0;
  for (const person of found) {
    if (person.type !== 'person' || person.start < done) continue;
    const items = listAround(text, person);
    done = items.at(-1)!.end;
    const label = LABEL.exec(text.slice(Math.max(0, items[0]!.start - LOOK_BACK), items[0]!.start))?.groups!.label;
    // 記録 may head a list of people or of readings, so one item at least must be a name that the lists have.
    const hasName = items.some(({ start, end }) => startsAsName(text.slice(start, end), lists));
    const isLabelled = label !== undefined && announcesPeople(label) && (hasName || !AMBIGUOUS_LABEL.test(label));
    const known = items.map(isPerson);
    const isClosed = LIST_END.test(text.slice(done, done + LOOK_BACK));
    if (!isLabelled && known.filter(Boolean).length < 2) continue;
    items.forEach(({ start, end }, at) => {
      const isInside = (isLabelled || known.indexOf(true) < at) && (isClosed || at < known.lastIndexOf(true));
      const word = text.slice(start, end);
      if (known[at] ? !isLabelled || lists.isFrequent(word) : !isInside || !couldBePerson(word, lists)) return;
      people.push({ start, end, type: 'person', reason: 'list-of-people', sure: isLabelled ? 'attendee' : undefined });
    });
  }
  return people;
}

/** Each field, column or list under a label for people, written out as `label: list`. */
function* labelledLists(text: string): Generator<CueWindow> {
  const windowOf = (label: string, list: string): CueWindow => ({
    text: `${label}: ${list.replace(YAML_PUNCTUATION, '')}`,
    key: list,
  });
  for (const { index, groups } of text.matchAll(FIELD)) {
    if (!announcesPeople(groups!.label!)) continue;
    const [line] = text.slice(index + 1, index + 1 + LONGEST_LIST).split('\n', 1);
    yield windowOf(groups!.label!, line!.replace(/^[* ]+/, ''));
  }
  for (const { label, start, end } of labelledValuesIn(text, announcesPeople, { lists: true })) {
    yield windowOf(label, text.slice(start, end));
  }
}

/** The rest of a list of people are people. Under a label such as 出席, all of them are sure. */
export const PEOPLE_LISTS: Cue = {
  windowsIn: labelledLists,
  find: findByList,
  examples: {
    marks: { '出席: 田中、鈴木、walrus': 'walrus' },
    ignores: ['担当: 未定', '記録: 温度、湿度'],
  },
};
