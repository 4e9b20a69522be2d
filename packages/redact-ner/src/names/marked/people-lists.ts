import type { Range } from '@sumikeshi/text';
import { announcesPeople } from '../../tagger/layout.js';
import { Listed, PERSON } from '../../tagger/lexicon.js';
import { isPublic, Public } from '../../vocabulary/vocabulary.js';
import type { WordLists } from '../../vocabulary/word-lists.js';
import { findingAt, type Finding } from '../finding.js';
import { isKindOfParty } from './compounds.js';

const ITEM = String.raw`(?:[A-Za-z][\w.-]{0,24}(?: [A-Z][a-z]{1,16}){0,2}|[一-鿿々ァ-ヶー]{1,8}|[ぁ-ゖー]{2,6}(?![ぁ-ヿ一-鿿]))`;
const REMARK = String.raw`(?:さん|様|氏|くん|ちゃん)?(?: ?\([^()\n]{1,20}\))?`;
const SEPARATOR = '(?: ?[、,/・] ?)';
const NEXT_ITEM = new RegExp(`${REMARK}${SEPARATOR}(?<item>${ITEM})`, 'dy');
const PREVIOUS_ITEM = new RegExp(String.raw`(?<![\w一-鿿々ァ-ヶー])(?<item>${ITEM})${REMARK}${SEPARATOR}$`, 'd');
/** A list's last item is followed by nothing, or by a count of its people. Otherwise a new clause may have begun. */
const LIST_END = new RegExp(`^${REMARK} ?(?:$|[\r\n。|]|ほか|の.[人名])`);
const LABEL = /(?<label>[^\s:】|。]{1,24})[*]{0,2}[:】][* ]{0,4}$/;
/** A line of a pasted chat: a name, and then a colon or the time. */
function speakerLine(name: string): string {
  return String.raw`^[ >*-]{0,4}(?:\[?\d\d?:\d\d\]? )?(?<name>${name})(?:\*{0,2}:(?!\/)| {1,2}\[?\d\d?:\d\d\]?\r?$)`;
}

export const SPEAKER = new RegExp(speakerLine(String.raw`[^\s:*#|\x60[\]()]{2,16}`), 'dgm');

/** Such as やること, できたもの or なぜか. */
const ENDS_AS_PHRASE = /(?:[のなたいるてでにはかばずう]|[かたな]ら|こと|とき|ところ|ため|まとめ)$/;

const AMBIGUOUS_LABEL = /(?:記録|作成|進行|承認|体制|名前|窓口|from|to|by|present|absent|members?)$/i;
const LOOK_BACK = 60;
const MOST_ITEMS = 40;
/** Many other words come before a colon, so the tagger must be this sure. */
const SURE_SPEAKER = 0.8;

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

/** The rest of a list of people are people. Under a label such as 出席, all of them are sure. */
export function findByList(text: string, found: readonly Finding[], lists: WordLists): Finding[] {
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

/** A label is a noun in kanji or katakana. A word in hiragana that no dictionary has, or a first name, is someone. */
function isSpokenName(name: string, { lexicon, isOrdinary, isFrequent }: WordLists): boolean {
  if (!/^[ぁ-ゖー]{2,6}$/.test(name) || isFrequent(name)) return false;
  return (lexicon.entryOf(name) & Listed.FrequentName) !== 0 || (!isOrdinary(name) && !ENDS_AS_PHRASE.test(name));
}

/** The people who speak in a pasted chat. */
export function findSpeakers(text: string, found: readonly Finding[], lists: WordLists): Finding[] {
  return [...text.matchAll(SPEAKER)].flatMap((match): Finding | [] => {
    const [start, end] = match.indices!.groups!.name!;
    const name = text.slice(start, end);
    if (isSpokenName(name, lists)) return { start, end, type: 'person', reason: 'speaker', sure: 'speaker' };
    const finding = findingAt(found, start);
    const isSure = finding?.type === 'person' && finding.end === end && (finding.score ?? 1) >= SURE_SPEAKER;
    return isSure && !lists.isFrequent(name) ? { ...finding, sure: 'speaker' } : [];
  });
}

const HIRAGANA_SPEAKER = new RegExp(speakerLine('[ぁ-ゖー]{2,6}'), 'gm');
/** Even an ordinary word in hiragana, such as くま, is someone if it speaks this often. */
export const FEWEST_TURNS = 3;

/** The speaker of each line of a chat that could have a name in hiragana. */
export function findTurns(text: string): string[] {
  return Array.from(text.matchAll(HIRAGANA_SPEAKER), ([, name]) => name!).filter(
    (name) => !ENDS_AS_PHRASE.test(name) && !isPublic(Public.Word, name),
  );
}
