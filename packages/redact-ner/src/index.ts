export { loadNameDetector, type DetectOptions, type NameDetector } from './detector.js';
export { findPatterns, type PatternOptions } from './patterns/find-patterns.js';
export { isCommonKatakana, isCommonWord } from './vocabulary/vocabulary.js';
