// Parsing a file of thousands of entries takes most of a second, and an edit is parsed twice. So it is made to a copy
// in which comments stand for the entries that it does not touch.
import { SECTIONS, type ListedType } from '../dictionary-file.js';
import type { DictionaryEntry } from '../entry.js';

interface Abridged {
  readonly yaml: string;
  readonly entries: readonly DictionaryEntry[];
  /** Puts what was left out back into the edited copy. */
  restore(edited: string): string;
}

const LEAST_ENTRIES = 200;
/** An anchor or an alias ties one entry to another, and a directive or an explicit key changes how lines are read. */
const NOT_PLAIN = /(?:^|[\s,[{:])[&*]|^[%?]/m;
/** A stand-in is this comment, and then the number of what it stands for. */
const STAND_IN = '#\0';

function blockOf(type: ListedType): RegExp {
  return new RegExp(String.raw`(?<=^${SECTIONS[type]}:[ \t]*(?:#.*)?\r?\n)(?:(?:[ #-].*)?(?:\r?\n|$(?![^])))*`, 'm');
}

/** A block list, cut before each of its own dashes. The first piece is what comes before them. */
function piecesOf(block: string): string[] {
  const indent = /^( *)-\s/m.exec(block)?.[1];
  return indent === undefined ? [block] : `\n${block}`.split(new RegExp(`(?<=\\n)(?=${indent}-\\s)`));
}

function unabridged(yaml: string, entries: readonly DictionaryEntry[]): Abridged {
  return { yaml, entries, restore: (edited) => edited };
}

/** A file that holds `entries`, less most of those whose ids are not `kept`. A small or unusual file stays whole. */
export function abridge(yaml: string, entries: readonly DictionaryEntry[], kept: ReadonlySet<string>): Abridged {
  if (entries.length < LEAST_ENTRIES || NOT_PLAIN.test(yaml) || yaml.includes(STAND_IN))
    return unabridged(yaml, entries);
  const leftOut: string[] = [];
  const gone = new Set<DictionaryEntry>();
  let short = yaml;
  for (const type of Object.keys(SECTIONS) as ListedType[]) {
    const listed = entries.filter((entry) => entry.type === type);
    short = short.replace(blockOf(type), (block) => {
      const [before, ...items] = piecesOf(block);
      if (items.length !== listed.length || items.length === 0) return block;
      // New entries go after the last one, and line ends are copied from the first.
      const stays = (at: number): boolean => at === 0 || at === items.length - 1 || kept.has(listed[at]!.ruleId);
      const pieces = items.map((item, at) => {
        if (stays(at)) return item;
        gone.add(listed[at]!);
        leftOut.push((stays(at - 1) ? '' : leftOut.pop()) + item);
        return stays(at - 1) ? `${STAND_IN}${leftOut.length - 1}\n` : '';
      });
      return before!.slice(1) + pieces.join('');
    });
  }
  return {
    yaml: short,
    entries: entries.filter((entry) => !gone.has(entry)),
    restore: (edited) => edited.replace(new RegExp(`${STAND_IN}(\\d+)\n`, 'g'), (_, at) => leftOut[Number(at)]!),
  };
}

/** Makes an edit that touches only the entries whose ids are `kept`, and the ends of the lists. */
export function editAbridged(
  yaml: string,
  entries: readonly DictionaryEntry[],
  kept: ReadonlySet<string>,
  edit: (yaml: string, entries: readonly DictionaryEntry[]) => string,
): string {
  try {
    const short = abridge(yaml, entries, kept);
    return short.restore(edit(short.yaml, short.entries));
  } catch {
    // An error must give its place in the whole file.
    return edit(yaml, entries);
  }
}
