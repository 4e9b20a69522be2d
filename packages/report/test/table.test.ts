import { describe, expect, it } from 'vitest';
import { builtInTemplate, checkData, PAGE_NAMES, renderReport } from '../src/index.js';

describe('the built-in pages', () => {
  it.each(PAGE_NAMES)('%s has a template', (name) => {
    expect(renderReport(builtInTemplate(name, 'en'), {})).toMatch(/^<!doctype html>/i);
  });

  it.each(['audit-report', 'parts/top', 'constructor'])('do not take %s for one of them', (name) => {
    const template = { ...builtInTemplate('plan-brief', 'en'), builtIn: name };
    const data = { user_request: 'a' };
    for (const use of [
      () => builtInTemplate(name, 'en'),
      () => checkData(template, data),
      () => renderReport(template, data),
    ]) {
      expect(use).toThrow(/^template not found/);
    }
  });
});
