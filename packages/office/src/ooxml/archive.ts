import { posix } from 'node:path';
import { unescape } from 'node:querystring';
import { damaged } from '../failures.js';
import type { Budget } from '../limits.js';
import { parseXml, type Consumer, type Element } from './xml.js';
import type { Zip, ZipEntry } from './zip.js';

export interface Relationship {
  /** The last word of its type, such as `worksheet`. */
  readonly type: string;
  /** An entry's path, or an address when it is external. */
  readonly target: string;
  readonly isExternal: boolean;
}

/** An Office file: zipped XML entries that point to each other. */
export class Archive {
  readonly budget: Budget;
  /** By name, in lower case as Office compares them. */
  readonly entries: ReadonlyMap<string, ZipEntry>;
  /** The entries that have been read, which the final sweep leaves alone. */
  readonly opened = new Set<string>();
  /** The entries that are a sheet or a slide, with its place. */
  readonly places = new Map<string, string>();
  readonly #relationships = new Map<string, ReadonlyMap<string, Relationship>>();

  constructor({ entries }: Zip, budget: Budget) {
    this.budget = budget;
    this.entries = new Map(entries.map((entry) => [String(entry.name).replaceAll('\\', '/').toLowerCase(), entry]));
    // The text of one of two entries with one name would be missed.
    if (this.entries.size < entries.length) throw damaged();
  }

  unpack(path: string): Buffer {
    const entry = this.entries.get(path);
    if (!entry) throw damaged();
    this.budget.spend('unpackedBytes', entry.size);
    this.opened.add(path);
    return entry.unpack();
  }

  parse(path: string, consume?: Consumer): Element {
    return parseXml(this.unpack(path), this.budget, consume);
  }

  /** By id. The file's own are those of the path ''. */
  relationships(path: string): ReadonlyMap<string, Relationship> {
    const known = this.#relationships.get(path);
    if (known) return known;
    const folder = posix.dirname(path);
    const list = posix.join(folder, '_rels', `${posix.basename(path)}.rels`);
    const found = new Map<string, Relationship>();
    for (const { attributes } of this.entries.has(list) ? this.parse(list).children : []) {
      const { Id = '', Type = '', Target = '', TargetMode } = attributes;
      const isExternal = TargetMode === 'External';
      const written = posix.resolve('/', folder, Target.replaceAll('\\', '/')).slice(1).toLowerCase();
      const entry = this.entries.has(written) ? written : unescape(written);
      found.set(Id, { type: posix.basename(Type), target: isExternal ? unescape(Target) : entry, isExternal });
    }
    this.#relationships.set(path, found);
    return found;
  }

  /** The entry that `path` refers to by this id. */
  target(path: string, id = ''): string {
    const relationship = this.relationships(path).get(id);
    if (!relationship) throw damaged();
    return relationship.target;
  }

  /** The first entry of this type that `path` refers to. */
  related(path: string, type: string): string | undefined {
    return [...this.relationships(path).values()].find((each) => each.type === type)?.target;
  }

  /** What the main entry is, such as `workbook`. Undefined for a package of another kind, such as Visio's or NuGet's. */
  kind(): string | undefined {
    const path = this.related('', 'officeDocument');
    return path && /document|workbook|presentation/.exec(posix.basename(path))?.[0];
  }

  mainPath(): string {
    const path = this.related('', 'officeDocument');
    if (path === undefined) throw damaged();
    return path;
  }
}
