export { anyOf } from './any-of.js';
export type { ErrorCode } from './error-codes.js';
export { decodeText } from './decoding/decode.js';
export { salvageText, type Salvaged } from './decoding/salvage.js';
export { saveCacheFile } from './files/cache-file.js';
export { findProgram } from './files/find-program.js';
export { installationOf } from './files/installation.js';
export { withFileLock } from './files/lock.js';
export {
  readFileBytes,
  readTextFile,
  rereadTextFile,
  tryReadingText,
  type ReadOptions,
  type ReadText,
} from './files/read-file.js';
export { readLines, type LineOptions } from './files/read-lines.js';
export { refuseSpecialFile } from './files/special-file.js';
export { cleanUpWhenInterrupted } from './files/unfinished.js';
export { writeFileAtomically } from './files/write-file.js';
export { firstWhere } from './first-where.js';
export { fold } from './folding/fold.js';
export { withoutMarkup } from './folding/markup.js';
export { withoutRanges, type Folded } from './folding/rewriter.js';
export { placesIn } from './places.js';
export { printable } from './printable.js';
export {
  describeSystemError,
  reworded,
  SumikeshiError,
  systemCause,
  warning,
  wordsOf,
  type Warning,
} from './problems.js';
export { remembering } from './remembering.js';
export { KEY_LABEL, PASSWORD_LABEL } from './rules/credential-labels.js';
export { findLongKatakana } from './rules/long-katakana.js';
export { findMarkers, isBuiltInMarker } from './rules/markers.js';
export { NAME_AFFIXES } from './rules/name-affixes.js';
export { findPrivateTags, type PrivateTag } from './rules/private-tags.js';
export { applySpans, mergeSpans, subtractRanges, type Range, type Span } from './spans.js';
export { isShortList, workInParts, type WorkCache } from './work-cache.js';
export {
  isWithin,
  mainCheckoutOf,
  namesIn,
  nearestExisting,
  pathFrom,
  realFolder,
  realPathOf,
  upFrom,
} from './folders/folders.js';
export { homeFolder } from './folders/home-folder.js';
export {
  foldersOfMember,
  isPath,
  locateMember,
  type LocateOptions,
  type Surroundings,
} from './folders/locate-member.js';
