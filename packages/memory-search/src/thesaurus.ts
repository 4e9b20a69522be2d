// This module lies directly in src/, so the same relative URL of its data holds in the bundle.
import { closeSync, openSync, readSync } from 'node:fs';
import { brotliDecompressSync, crc32 } from 'node:zlib';
import { NOTE_FAULTS } from '@sumikeshi/messages';
import { SumikeshiError } from '@sumikeshi/text';
import { LRUCache } from 'lru-cache';
import { usualSpelling } from './matching/kana.js';
import { latinKey } from './matching/latin-words.js';

/** Another word for the same thing. */
export interface Alternative {
  /** A verb or an adjective ends in `INFLECTS`. */
  readonly word: string;
  /** Above 0, and 1 for another spelling of the same word. */
  readonly likeness: number;
}

/**
 * The file is the offsets of its blocks, and then the blocks, each compressed alone so that a query unpacks only a few.
 * A line of a block has fields between tabs: a key, a digit for how common it is, and its alternatives, each led by a
 * digit for its likeness.
 */
export const THESAURUS = { url: new URL('../data/thesaurus.bin', import.meta.url), blocks: 1024, grades: 9 };
export const INFLECTS = '~';
/** A word that is less alike than this raises the rank of a hit, but does not make one. */
export const LEAST_FOR_A_HIT = 0.5;
const MOST_OPEN_BLOCKS = 64;
const OFFSET_BYTES = Uint32Array.BYTES_PER_ELEMENT;

export function thesaurusKey(word: string): string {
  if (/^[ -~]+$/.test(word)) return word.split(' ').map(latinKey).join(' ');
  return usualSpelling(word).replace(/(?<=[ァ-ー]{3})ー$/, '');
}

/** Keys that start alike lie together, since a query is tried for words of each length. */
export function blockOf(key: string): number {
  return crc32(key.slice(0, /^[ -~]/.test(key) ? 4 : 2)) % THESAURUS.blocks;
}

const opened = new LRUCache<number, string>({ max: MOST_OPEN_BLOCKS, memoMethod: openBlock });

/** A query needs a few blocks of a file of megabytes, so only they are read. */
function readPart(start: number, length: number): Buffer {
  const file = openSync(THESAURUS.url, 'r');
  try {
    const part = Buffer.alloc(length);
    return part.subarray(0, readSync(file, part, 0, length, start));
  } finally {
    closeSync(file);
  }
}

function openBlock(block: number): string {
  try {
    const offsets = readPart(block * OFFSET_BYTES, 2 * OFFSET_BYTES);
    const [start, end] = [offsets.readUInt32LE(), offsets.readUInt32LE(OFFSET_BYTES)];
    return `\n${brotliDecompressSync(readPart(start, end - start)).toString()}\n`;
  } catch {
    throw SumikeshiError.of('model-damaged', NOTE_FAULTS.thesaurusDamaged);
  }
}

function fieldsOf(word: string): string[] | undefined {
  const key = thesaurusKey(word);
  const lines = opened.memo(blockOf(key));
  const start = lines.indexOf(`\n${key}\t`) + 1;
  return start === 0 ? undefined : lines.slice(start + key.length + 1, lines.indexOf('\n', start)).split('\t');
}

const gradeOf = (field: string): number => Number(field.charAt(0)) / THESAURUS.grades;

/** The other words for a folded word or phrase, likeliest first. */
export function alternativesOf(word: string): Alternative[] {
  return (fieldsOf(word) ?? []).slice(1).map((field) => ({ word: field.slice(1), likeness: gradeOf(field) }));
}

export const isKnown = (word: string): boolean => fieldsOf(word) !== undefined;

/** From 0, for a word that software writing never uses, to 1 for one that it uses all the time. */
export function commonnessOf(word: string): number {
  return gradeOf(fieldsOf(word)?.[0] ?? '');
}
