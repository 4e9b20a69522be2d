import { loadScope, type Project } from '@sumikeshi/project';
import { salvageText } from '@sumikeshi/text';
import picomatch from 'picomatch';
import { textsOf, type Piece } from './content/reading.js';
import {
  findingOf,
  privateFileAt,
  START,
  type CheckFinding,
  type Masked,
  type Occurrence,
  type Place,
} from './finding.js';
import { addedTo, occurrencesIn } from './names/occurrences.js';
import { loadSought, type Sought } from './names/sought.js';

/** It is a glob too, so `git ls-files` finds the file by its masked path. */
const MASK = '***';

/** As in .gitignore, a folder stands for all that is in it, and a glob with no slash inside counts at any depth. */
function matcherOf(globs: readonly string[]): (path: string) => boolean {
  if (globs.length === 0) return () => false;
  const forms = globs.flatMap((typed) => {
    const glob = typed.normalize('NFC').trim().replaceAll('\\', '/').replace(/\/+$/, '');
    const placed = glob.includes('/') ? glob : `**/${glob}`;
    return [placed, `${placed}/**`];
  });
  const matches = picomatch(forms, { dot: true, nonegate: true, windows: false });
  return (path) => matches(path.normalize('NFC'));
}

/** Turns paths and texts into findings, by one project's rules. Paths are from its root, with `/` between the steps. */
export class Inspector {
  readonly isIgnored: (path: string) => boolean;
  /** The files that the commits under check change. Add them before any text is looked at. */
  readonly changing = new Set<string>();
  readonly #sought: Sought;

  constructor(project: Project) {
    const scope = loadScope(project);
    this.isIgnored = matcherOf(scope.policy.check.ignore);
    this.#sought = loadSought(scope, (path) => this.changing.has(path));
  }

  get nameCount(): number {
    return this.#sought.count;
  }

  /** A file that came out of an archive may be named in any encoding. The one that spells a name counts. */
  decodePath(bytes: Uint8Array): string {
    const [first = Buffer.from(bytes).toString(), ...others] = textsOf(salvageText(bytes));
    return others.length === 0
      ? first
      : ([first, ...others].find((path) => this.#sought.find(path).length > 0) ?? first);
  }

  masked(real: string): Masked {
    const names = this.#sought.find(real);
    return {
      real,
      masked: names.reduceRight((text, { start, end }) => text.slice(0, start) + MASK + text.slice(end), real),
    };
  }

  /** The names in a short text that has no lines to excuse, such as a path or an author. */
  inLabel(text: string, place: Place): CheckFinding[] {
    const [first] = this.#sought.find(text);
    if (first === undefined) return [];
    return [findingOf({ rule: first.rule, word: text.slice(first.start, first.end), ...START }, place)];
  }

  /** `lead` is the way to a file outside the project. It is shown with the path, but not checked. */
  inPath(path: string, commit?: string, lead = ''): CheckFinding[] {
    if (this.#sought.find(path).length === 0) return [];
    return this.inLabel(path, { where: 'path', file: this.masked(lead + path), commit });
  }

  inMessage(readings: readonly string[], place: Omit<Place, 'where'> = {}): CheckFinding[] {
    return occurrencesIn({ readings }, this.#sought).map((each) => findingOf(each, { ...place, where: 'message' }));
  }

  /** The names that a file has beyond those of each earlier version. Those are asked for only when it has some. */
  async inContent(
    path: string,
    pieces: readonly Piece[],
    { earlier, commit }: { readonly earlier: () => Promise<(readonly Piece[])[]>; readonly commit?: string },
  ): Promise<CheckFinding[]> {
    const namesIn = (all: readonly Piece[]): Occurrence[] => all.flatMap((each) => occurrencesIn(each, this.#sought));
    const whole = privateFileAt(path);
    const all = namesIn(pieces);
    // The log names groups and past members too, which are in no list.
    const isLog = whole?.rule === 'audit-log' && pieces.some(({ readings }) => /\S/.test(readings[0]!));
    if (all.length === 0 && !isLog) return [];
    const place: Place = { where: 'content', file: this.masked(path), commit };
    if (isLog) return [findingOf({ rule: 'member-name', word: '', ...START }, place, whole)];
    const olds = await earlier();
    const additions = olds.map((old) => new Set(addedTo(namesIn(old), all)));
    const added = all.filter((each) => additions.every((addition) => addition.has(each)));
    return (whole === undefined ? added : added.slice(0, 1)).map((each) =>
      findingOf(each, { ...place, within: each.within === undefined ? undefined : this.masked(each.within) }, whole),
    );
  }
}
