export type SourceName = 'files' | 'harness-mem';

/** The places that projects' memory can be read from. */
export const SOURCE_NAMES: readonly SourceName[] = Object.freeze(['files', 'harness-mem']);
