import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { applySpans, findMarkers, mergeSpans, subtractRanges, type Span } from '../src/index.js';

function span(start: number, end: number, marker = '#', layer: Span['layer'] = 'ner'): Span {
  return { start, end, layer, type: 'person', reason: 'test', marker };
}

describe('applySpans', () => {
  it.each([
    ['spans in any order', [span(4, 5, 'B'), span(0, 2, 'A')], 'A23B5'],
    ['touching spans apart', [span(0, 2, 'A'), span(2, 4, 'B')], 'AB45'],
    ['overlapping spans as one', [span(0, 3, 'A'), span(2, 5, 'B')], 'A5'],
    ['the longer of two that start together', [span(0, 2, 'A'), span(0, 4, 'B')], 'B45'],
    ['a union with its first dictionary marker', [span(0, 5), span(3, 4, 'B', 'dict'), span(1, 2, 'A', 'dict')], 'A5'],
    ['a marker as plain text', [span(0, 1, '$&')], '$&12345'],
    ['nothing for an empty span', [span(2, 2)], '012345'],
  ])('replaces %s', (_, spans, expected) => {
    expect(applySpans('012345', spans)).toBe(expected);
  });

  it('keeps exactly the units that no span covers', () => {
    const ranges = fc.array(fc.tuple(fc.nat(30), fc.nat(5)));
    const property = fc.property(fc.string({ unit: 'binary', minLength: 35 }), ranges, (text, pairs) => {
      const spans = pairs.map(([start, length]) => span(start, start + length, ''));
      const kept = text.split('').filter((_, at) => !spans.some(({ start, end }) => start <= at && at < end));
      expect(applySpans(text, spans)).toBe(kept.join(''));
      expect(mergeSpans(mergeSpans(spans))).toEqual(mergeSpans(spans));
    });
    fc.assert(property);
  });
});

describe('findMarkers', () => {
  const found = (text: string, custom?: string[]) =>
    findMarkers(text, custom).map(({ start, end }) => text.slice(start, end));

  it('finds every built-in kind', () => {
    const markers = [
      '[Entity]',
      '[Entity_2]',
      '[Client_A_2]',
      '[Person_B]',
      '[Domain_C]',
      '[Project_D]',
      '[REDACTED_x]',
    ];
    expect(found(markers.join('と'))).toEqual(markers);
  });

  it('passes over look-alikes', () => {
    expect(found('[Client] [Client_] [Client_黒金] [client_A] [Other_A] [Client_A')).toEqual([]);
  });

  it("finds a dictionary's own replacements as plain text, longest first", () => {
    expect(found('某社(仮)と某社とa.c abc', ['某社', '某社(仮)', 'a.c', ''])).toEqual(['某社(仮)', '某社', 'a.c']);
  });
});

it('cuts holes out of ranges, and keeps the rest of each', () => {
  const left = subtractRanges([span(0, 10, 'a'), span(11, 13), span(13, 20, 'b')], [span(2, 4), span(9, 15)]);
  expect(left).toEqual([span(0, 2, 'a'), span(4, 9, 'a'), span(15, 20, 'b')]);
});
