// npm run thesaurus -w tools/ner -- DOCS.jsonl
import { mkdirSync, writeFileSync } from 'node:fs';
import { brotliCompressSync } from 'node:zlib';
import { usualSpelling } from '../../../../packages/memory-search/src/matching/kana.js';
import { blockOf, LEAST_FOR_A_HIT, THESAURUS } from '../../../../packages/memory-search/src/thesaurus.js';
import { runCommand, userPath } from '../command.js';
import { readWritings, type Writing } from '../documents.js';
import { addAbbreviations } from './abbreviations.js';
import { addAssociations } from './associations.js';
import { addEdict } from './edict.js';
import { Links } from './links.js';
import { addOwnLists } from './own-lists.js';
import { addSudachi } from './sudachi.js';
import { countUses } from './usage.js';

/** Each is looked up in every project, so a word has only so many synonyms, and then a few looser words. */
const MOST = { synonyms: 16, loose: 12 };
/** A word with so many uses is as common as any. */
const MOST_USES = 2000;
const MOST_BYTES = 6_000_000;

function pack({ byKey }: Links, writings: readonly Writing[]): Buffer {
  // Keys are in one spelling, and may have lost a long vowel at the end.
  const respelt = writings.map((writing) => ({ ...writing, text: usualSpelling(writing.text) }));
  const usesOf = countUses(byKey.keys(), respelt);
  const lines = Array.from({ length: THESAURUS.blocks }, (): string[] => []);
  for (const [key, known] of byKey) {
    const all = [...known.values()].sort((a, b) => b.likeness - a.likeness);
    const firstLoose = all.findLastIndex(({ likeness }) => likeness >= LEAST_FOR_A_HIT) + 1;
    const best = [
      ...all.slice(0, Math.min(firstLoose, MOST.synonyms)),
      ...all.slice(firstLoose, firstLoose + MOST.loose),
    ];
    const fields = best.map(({ word, likeness }) => Math.max(1, Math.round(likeness * THESAURUS.grades)) + word);
    const commonness = Math.min(1, Math.log1p(usesOf(key)) / Math.log1p(MOST_USES));
    lines[blockOf(key)]!.push([key, Math.round(commonness * THESAURUS.grades), ...fields].join('\t'));
  }
  const blocks = lines.map((block) => brotliCompressSync(block.sort().join('\n')));
  const offsets = Buffer.alloc((blocks.length + 1) * Uint32Array.BYTES_PER_ELEMENT);
  let offset = offsets.length;
  for (let at = 0; at <= blocks.length; offset += blocks[at++]?.length ?? 0) {
    offsets.writeUInt32LE(offset, at * Uint32Array.BYTES_PER_ELEMENT);
  }
  return Buffer.concat([offsets, ...blocks]);
}

await runCommand(async () => {
  const documents = process.argv[2];
  if (documents === undefined) throw new Error('Usage: npm run thesaurus -w tools/ner -- DOCS.jsonl');
  const writings = readWritings(userPath(documents));
  const links = new Links();
  const inUse = addEdict(links, writings);
  await addSudachi(links);
  addAbbreviations(links, writings);
  addAssociations(links, [...inUse, ...addOwnLists(links)], writings);
  const bytes = pack(links, writings);
  console.log(`${links.byKey.size} words, ${bytes.length} bytes`);
  if (bytes.length > MOST_BYTES) throw new Error(`That is over the limit of ${MOST_BYTES} bytes.`);
  mkdirSync(new URL('.', THESAURUS.url), { recursive: true });
  writeFileSync(THESAURUS.url, bytes);
});
