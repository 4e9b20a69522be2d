import { expect, it } from 'vitest';
import { Listing } from '../src/files/finding/listing.js';
import type { NoteFile } from '../src/files/finding/note-version.js';

const FILES = Array.from({ length: 200 }, (_, at) => ({
  path: `/work/議事録/${at}𠮷.md`,
  location: `議事録/${at}𠮷.md`,
  ino: 2 ** 40 + at,
  size: at,
  mtimeMs: 1000.25 + at,
  ctimeMs: 2000.5 + at,
}));

function listingOf(files: readonly NoteFile[]): Listing {
  const listing = new Listing();
  for (const file of files) listing.add(file.path, file.location, file);
  return listing;
}

it('gives back each file as it was found', () => {
  const listing = listingOf(FILES);
  expect([...listing]).toEqual(FILES);
  expect([150, 3, 200, 300].map((position) => listing.at(position))).toEqual([
    FILES[150],
    FILES[3],
    undefined,
    undefined,
  ]);
});

it.each([0, 199])('has another digest when file %i is edited, moved or removed, and none while it is fresh', (at) => {
  const digestWith = (change: Partial<NoteFile>) => listingOf(FILES.with(at, { ...FILES[at]!, ...change })).digest();
  const changes = [{}, { ino: 1 }, { size: 999 }, { mtimeMs: 1 }, { ctimeMs: 1 }, { location: 'a.md' }];
  const digests = [...changes.map(digestWith), listingOf(FILES.toSpliced(at, 1)).digest()];
  expect(new Set(digests).size).toBe(digests.length);
  expect(digestWith({})).toBe(digests[0]);
  const listing = new Listing();
  listing.add('/a.md', 'a.md', { ...FILES[at]!, mtimeMs: listing.startedAt });
  expect(listing.digest()).toBeUndefined();
});
