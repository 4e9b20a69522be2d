import { applySpans } from '@sumikeshi/text';
import { describe, expect, it } from 'vitest';
import { findPatterns } from '../src/index.js';

/** The text with what the patterns hide between ⟦ and ⟧. */
function marked(text: string): string {
  return applySpans(
    text,
    findPatterns(text).map((span) => ({ ...span, marker: `⟦${text.slice(span.start, span.end)}⟧` })),
  );
}

const CASES: Readonly<Record<string, readonly string[]>> = {
  'bank and tax numbers': [
    'wire it to ⟦NL91ABNA0417164300⟧.',
    '⟦ES91 2100 0418 4502 0005 1332⟧ EUR only',
    '⟦FR14 2004 1010 0505 0001 3M02 606⟧',
    'mistyped: ⟦DE11 3704 0044 0532 0130 00⟧',
    'BIC: ⟦ZRBNDEFFXXX⟧, sort code ⟦40-17-62⟧, routing number is ⟦071503928⟧',
    'VAT reg. no. ⟦GB 418 2736 55⟧ in the footer',
    'VAT ⟦GB418273655⟧ and VAT ID ⟦ES48211730Z⟧ from 2031',
    'ABN ⟦47 391 208 664⟧ and SSN: ⟦512-44-8071⟧',
    'the tax ID for the Swiss branch is ⟦CHE-482.117.305⟧',
    '{ "vatNumber": "⟦ATU48211730⟧" }',
    '| Vendor | EIN |\n|---|---|\n| A | ⟦84-2217305⟧ |',
    'order PO2031000482117, VAT 20% from 2031-04-01, VAT 2030-2031, VAT 4821.50',
    'a Swift PROTOCOL, swift packages, routing 404 pages, tinyint 1234567',
  ],
  addresses: [
    'post it to ⟦31 Tarnwick Lane, Little Orsby, York YO26 4XR⟧ today',
    '⟦2150 N. Veldra Drive, Suite 40, Salt Lake City, UT 84116-2207⟧',
    '⟦88 Alder Way, Ottawa, ON K2P 1L4⟧',
    '⟦9 Fern Close\nBath\nBA2 6PL⟧\nRing twice.',
    '⟦Zerbenstraße 12, 50667 Köln⟧; ⟦4 rue des Ormelles, 69002 Lyon⟧; ⟦Veldergracht 7, 1015 CJ Amsterdam⟧',
    'zip: ⟦60614⟧, postcode is ⟦EH3 9DR⟧, Tulsa, OK ⟦74103⟧',
    'at ⟦6 Tarnwick Street⟧. Budget 12000 is set',
    'copy to 2 Google Drive folders, zip 12000 files, Order ID 48213, an M2 8GB laptop',
  ],
  "Notion's pages": [
    '[Plan](Team/Launch%20plan%20⟦5be0c7a1d2934f18a6c3907e41d8b2f5⟧.md)',
    'Tasks ⟦5be0c7a1d2931f1806c3907e41d8b2f5⟧_all.csv',
    '議事録-⟦5be0c7a1d2931f1806c3907e41d8b2f5⟧/board.png',
    'Launch plan ⟦5be0c7a1d2934f18a6c3907e41d8b2f5⟧',
    'Launch plan ⟦5be0c7a1d2931f1806c3907e41d8b2f5⟧',
    'It was fixed in 9e107d9d372bb6826bd81d3542a419d6',
    'the md5 is 5be0c7a1d2934f18a6c3907e41d8b2f5',
    'fixed in 9e107d9d372bb6826bd81d3542a419d6, and released',
  ],
  "Slack's mentions": [
    '<!subteam^⟦SKQ72PLMA⟧|⟦@night-shift⟧> and <!here>',
    '<⟦@UKQWZPLMA⟧|⟦dana.v⟧>',
    '<#⟦CKQ7PLM2A⟧|general> or <#⟦GQ4ERT8UI⟧|⟦proj-zerubano⟧>',
  ],
  "assistants' conversations": [
    'https://claude.ai/code/⟦session_01Kq7PzrT⟧ and claude.ai/public/artifacts/⟦zrbnkq⟧',
    'https://chatgpt.com/g/⟦g-p-41ab-shop⟧/c/⟦6f02-ab⟧',
    'https://gemini.google.com/u/1/app/⟦5d1e7c⟧ https://g.co/gemini/share/⟦71bc0e⟧',
    'https://github.com/copilot/share/⟦0a7b⟧ https://copilot.microsoft.com/shares/⟦KqPzrT⟧',
    'https://www.perplexity.ai/search/⟦queue-sizes-Kq7⟧ https://app.devin.ai/sessions/⟦41ab⟧ https://v0.dev/chat/⟦cart-Kq7⟧',
    'https://claude.ai/code https://chatgpt.com/pricing https://v0.dev/docs/projects/settings',
    'https://docs.devin.ai/api-reference/sessions/create https://platform.openai.com/docs/api-reference/chat/create',
  ],
};

describe.each(Object.entries(CASES))('%s', (_, cases) => {
  it.each(cases)('%s', (expected) => expect(marked(expected.replace(/[⟦⟧]/g, ''))).toBe(expected));
});

// A quadratic pattern would take many minutes on these, far past the runner's limit.
it.each(['1 Ab Way Ab Ab Ab Ab Ab Ab Ab ', 'Ab ', 'VAT 1 ', 'vat for a ', 'GB12 ', '<#C1234567|', 'v0.dev/c/'])(
  'a postcode is still found after 200,000 characters of %j',
  (unit) => {
    const text = `${unit.repeat(200_000 / unit.length)}\n\n; zip: 60614`;
    expect(findPatterns(text).at(-1)).toMatchObject({ type: 'postcode', end: text.length });
  },
);
