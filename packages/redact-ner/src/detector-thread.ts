// The script of the thread that thread.ts starts.
import { parentPort } from 'node:worker_threads';
import { spokenWordsOf } from './forms/spoken-words.js';
import { lazily } from './lazily.js';
import { findPatternMatches } from './patterns/patterns.js';
import { loadLexicon } from './tagger/lexicon.js';
import { Stage, take, type Job } from './thread.js';
import { wordListsOf } from './vocabulary/word-lists.js';
import type { Words } from './words/words.js';

const lists = lazily(() => wordListsOf(loadLexicon()));

export const JOBS = {
  patterns: (input: { readonly text: string; readonly amounts?: boolean }) => findPatternMatches(input.text, input),
  spokenWords: (words: Words) => spokenWordsOf(words, lists()),
};

parentPort?.on('message', ({ name, input, stage, port }: Job) => {
  if (!take(stage)) return;
  try {
    port.postMessage(JOBS[name](input as Words));
  } finally {
    // Without a result, the caller does the work and meets the error itself.
    Atomics.store(stage, 0, Stage.Done);
    Atomics.notify(stage, 0);
  }
});
