import { applySpans } from '@sumikeshi/text';
import { loadNameDetector, type DetectOptions } from '../src/index.js';

export const detector = await loadNameDetector();

/** Redacts the parts of one output. */
export function redactAll(texts: string[], options?: DetectOptions) {
  return detector.findSpans(texts, options).map((spans, index) => applySpans(texts[index]!, spans));
}

export function redact(text: string, options?: DetectOptions) {
  return redactAll([text], options)[0]!;
}
