import type { Warning } from '@sumikeshi/text';

/** Fixed words only, as for failures. */
export const WARNINGS = {
  keywordsOnly: {
    code: 'harness-mem-degraded',
    message: 'the harness-mem server was slow, and searched by keywords only.',
  },
  dropped: {
    code: 'harness-mem-records-dropped',
    message: 'the harness-mem server sent records that were malformed or of another project. They were dropped.',
  },
  noSecondSearch: {
    code: 'harness-mem-partial',
    message: 'the harness-mem server did not answer a second search, for rarer and similar words. Try again shortly.',
  },
  searchedInPart: {
    code: 'harness-mem-record-cut',
    message:
      'the harness-mem server cut a long record at 2,000 characters, so a match past that point cannot be shown.',
  },
  listedInPart: {
    code: 'harness-mem-listed-in-part',
    message: 'not all of its records could be listed. The others are reviewed as they come up in a search.',
  },
  readInPart: {
    code: 'harness-mem-record-cut',
    message: 'the harness-mem server cut this record at 2,000 characters, so its end is missing.',
  },
} satisfies Record<string, Warning>;
