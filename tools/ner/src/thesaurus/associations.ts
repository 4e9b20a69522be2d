// Words that are used beside the same other words are about the same things, as 障害 and 復旧 are. They are compared by
// the cosine of their positive pointwise mutual information with those neighbours.
import { thesaurusKey } from '../../../../packages/memory-search/src/thesaurus.js';
import { PUBLIC_FROM, type Writing } from '../documents.js';
import type { Links } from './links.js';
import { wordFinder } from './usage.js';

interface Used {
  readonly word: string;
  readonly sources: Set<string>;
  readonly beside: Map<Used, number>;
  uses: number;
  total: number;
}

const LEAST_USES = 8;
const WINDOW = 5;
const MOST_NEIGHBOURS = 300;
/** Keeps a rare neighbour from counting for too much. */
const SMOOTHING = 0.75;
const COSINE = { least: 0.15, most: 0.35 };
const MOST_ASSOCIATIONS = 12;

/** The words of each distinct Japanese paragraph, less those that are rare or that only one project has. */
function paragraphsOf(words: Iterable<string>, writings: readonly Writing[]): Used[][] {
  const wordsIn = wordFinder(words);
  const byKey = new Map<string, Used>();
  const sources = new Map(
    writings.flatMap(({ text, source }) => text.split(/\n\s*\n/).map((each) => [each, source] as const)),
  );
  const paragraphs = Array.from(sources, ([text, source]) =>
    Array.from(/[ぁ-ゖ]/.test(text) ? wordsIn(text.replace(/https?:\S+|`[^`]*`/g, ' ')) : [], (word) => {
      const used = byKey.get(thesaurusKey(word)) ?? { word, sources: new Set(), beside: new Map(), uses: 0, total: 0 };
      byKey.set(thesaurusKey(word), used);
      used.sources.add(source);
      used.uses++;
      return used;
    }),
  );
  return paragraphs.map((all) =>
    all.filter(({ uses, sources: { size } }) => uses >= LEAST_USES && size >= PUBLIC_FROM),
  );
}

function vectorsOf(paragraphs: readonly Used[][]): Map<Used, [Used, number][]> {
  for (const paragraph of paragraphs) {
    paragraph.forEach((used, at) => {
      for (let near = Math.max(0, at - WINDOW); near <= at + WINDOW && near < paragraph.length; near++) {
        const [other, weight] = [paragraph[near]!, Math.abs(at - near) ** -0.5];
        if (other === used) continue;
        used.beside.set(other, (used.beside.get(other) ?? 0) + weight);
        used.total += weight;
      }
    });
  }
  const all = [...new Set(paragraphs.flat())];
  const sum = all.reduce((soFar, { total }) => soFar + total ** SMOOTHING, 0);
  const vectorOf = ({ beside, total }: Used): [Used, number][] => {
    const vector = Array.from(beside, ([other, count]): [Used, number] => [
      other,
      (Math.log(((count / total) * sum) / other.total ** SMOOTHING) * count) / (count + 1),
    ]);
    const top = vector
      .filter(([, value]) => value > 0)
      .sort((a, b) => b[1] - a[1])
      .slice(0, MOST_NEIGHBOURS);
    const length = Math.hypot(...top.map(([, value]) => value));
    return top.map(([other, value]) => [other, value / length]);
  };
  return new Map(all.map((used) => [used, vectorOf(used)]));
}

/** They are too loose to make a hit, and only raise the rank of one. */
export function addAssociations(links: Links, words: readonly string[], writings: readonly Writing[]): void {
  const vectors = vectorsOf(
    paragraphsOf(
      words.filter((word) => !/^(?:[ぁ-ゖー]+~?|.)$/u.test(word)),
      writings,
    ),
  );
  const byNeighbour = new Map<Used, [Used, number][]>(Array.from(vectors.keys(), (used) => [used, []]));
  for (const [used, vector] of vectors)
    for (const [other, value] of vector) byNeighbour.get(other)!.push([used, value]);
  for (const [used, vector] of vectors) {
    const cosines = new Map<Used, number>();
    for (const [neighbour, value] of vector) {
      for (const [other, its] of byNeighbour.get(neighbour)!)
        cosines.set(other, (cosines.get(other) ?? 0) + value * its);
    }
    const closest = [...cosines]
      .filter(([other, cosine]) => other !== used && cosine >= COSINE.least)
      .sort((a, b) => b[1] - a[1]);
    for (const [other, cosine] of closest.slice(0, MOST_ASSOCIATIONS))
      links.add(used.word, other.word, Math.min(cosine, COSINE.most));
  }
}
