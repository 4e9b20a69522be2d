export { loadNameDetector, type DetectOptions, type NameDetector } from './detector.js';
export { isCommonKatakana, isCommonWord } from './vocabulary/vocabulary.js';
