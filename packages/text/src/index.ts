export { decodeText } from './decode.js';
export { fold } from './fold.js';
export { findMarkers } from './markers.js';
export { describeSystemError, SumikeshiError, type Warning } from './problems.js';
export { readTextFile, type ReadOptions } from './read-file.js';
export { readLines, type LineOptions } from './read-lines.js';
export type { Folded } from './rewriter.js';
export { applySpans, mergeSpans, subtractRanges, type Range, type Span } from './spans.js';
export { writeFileAtomically } from './write-file.js';
