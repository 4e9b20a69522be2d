export { loadNameDetector, type EvidenceDetector, type NameDetector } from './detector.js';
export type { Evidence } from './evidence/evidence.js';
export type { ProjectFacts } from './evidence/project-facts.js';
export type { Sighting } from './evidence/survey.js';
export type { DetectOptions, JudgeOptions, Verdict } from './judge.js';
export { findPatterns, type PatternOptions } from './patterns/find-patterns.js';
export { isTellingLabel } from './patterns/labels.js';
export { isCommonKatakana, isCommonWord } from './vocabulary/vocabulary.js';
export type { ListedName } from './forms/listed-names.js';
