import { pptx } from '@sumikeshi/testing';
import { describe, expect, it } from 'vitest';
import { readOffice } from '../src/index.js';
import { markdownOf, placesOf } from './reading.js';

const p = (text: string) => `<a:p><a:r><a:t>${text}</a:t></a:r></a:p>`;

describe('a presentation', () => {
  it('has a part for each slide that is shown, with its title first', () => {
    const file = pptx([
      { title: '監視', bullets: ['外形', '死活'] },
      { title: '没', hidden: true },
      { bullets: ['以上'] },
    ]);
    expect(readOffice(file, 'a.pptm').parts).toEqual([
      { place: 'slide 1', markdown: '# 監視\n\n- 外形\n- 死活' },
      { place: 'slide 3', markdown: '- 以上' },
    ]);
  });

  it('reads grouped shapes, tables and SmartArt', () => {
    const row = (...cells: string[]) => `<a:tr>${cells.map((cell) => `<a:tc>${p(cell)}</a:tc>`).join('')}</a:tr>`;
    const xml = `<p:grpSp><p:sp>${p('図')}</p:sp></p:grpSp>
      <p:graphicFrame><a:tbl>${row('a', 'b')}${row('1', '2')}</a:tbl></p:graphicFrame>
      <p:graphicFrame><dgm:relIds r:dm="diagramData"/></p:graphicFrame>`;
    const related = [
      { type: 'diagramData', path: 'ppt/d.xml', xml: `<dgm:dataModel><dgm:t>${p('体制')}</dgm:t></dgm:dataModel>` },
    ];
    expect(markdownOf(pptx([{ xml, related }]), 'a.pptx')).toBe('図\n\n| a | b |\n| --- | --- |\n| 1 | 2 |\n\n体制');
  });

  it.each([
    ['the speaker notes of slide 2', { notes: 'HibariWorks' }],
    ['hidden slide 2', { title: 'HibariWorks', hidden: true }],
    [
      'a header or footer on slide 2',
      { xml: `<p:sp><p:nvSpPr><p:nvPr><p:ph type="ftr"/></p:nvPr></p:nvSpPr>${p('HibariWorks')}</p:sp>` },
    ],
    ['a slide master or layout', { related: [{ type: 'slideLayout', path: 'ppt/l.xml', xml: p('HibariWorks') }] }],
    [
      'a comment on slide 2',
      { related: [{ type: 'comments', path: 'ppt/c.xml', xml: '<p:cm><p:text>HibariWorks</p:text></p:cm>' }] },
    ],
  ])('has %s out of sight', (where, slide) => {
    const file = pptx([{ title: '表紙' }, slide]);
    expect(JSON.stringify(readOffice(file, 'a.pptx').parts)).not.toContain('Hibari');
    expect(placesOf(file, 'a.pptx')).toEqual([where]);
  });
});
