import { describe, expect, it } from 'vitest';
import { builtInTemplate, checkData } from '../src/index.js';
import { SAMPLES } from './samples.js';

const brief = builtInTemplate('plan-brief', 'ja');
const report = builtInTemplate('search-report', 'ja');

function refusal(problems: string) {
  return expect.objectContaining({
    code: 'invalid-data',
    message: expect.stringMatching(new RegExp(`: ${problems}$`)),
  });
}

describe('checking data', () => {
  it('accepts whole data, the least data, nulls and unknown fields', () => {
    const loose = { user_request: 'x', options: null, extra: 1, related_decisions: [{ id: 7, title: 't', more: [] }] };
    for (const data of [SAMPLES['plan-brief'], { user_request: 'x' }, loose]) {
      expect(() => checkData(brief, data)).not.toThrow();
    }
    for (const data of [SAMPLES['search-report'], { query: 'x', results: [] }]) {
      expect(() => checkData(report, data)).not.toThrow();
    }
  });

  it("accepts anything for a user's template", () => {
    expect(() => checkData({ builtIn: undefined, language: 'ja', source: '{{.}}' }, [1])).not.toThrow();
  });

  it('gives the path and cause of every problem, and no value or unknown key', () => {
    const data = { NoraiCorp: 1, options: 'NoraiCorp', risks: [{ description: 'x' }, { description: ['NoraiCorp'] }] };
    const problems = String.raw`user_request is missing; options must be a list; risks\[1\].description must be text`;
    expect(() => checkData(brief, data)).toThrow(refusal(problems));
  });

  it.each([101, -1, 'high'])('refuses a confidence of %j', (confidence) => {
    expect(() => checkData(brief, { user_request: 'x', confidence })).toThrow(
      refusal('confidence must be a number from 0 to 100'),
    );
  });

  it("refuses a list, and the other page's data", () => {
    expect(() => checkData(brief, [])).toThrow(refusal('the data must be an object'));
    expect(() => checkData(report, SAMPLES['plan-brief'])).toThrow(refusal('query is missing; results is missing'));
  });

  it('counts the rest after ten problems', () => {
    expect(() => checkData(report, { query: 'x', results: Array(25).fill(0) })).toThrow(refusal('.*; and 15 more'));
  });
});
