import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { renderReport } from '../src/index.js';
import { bodyText, elements, textOf, textsOf } from './html.js';

function render(source: string, data: unknown, options?, language: 'ja' | 'en' = 'ja'): string {
  return renderReport({ builtIn: undefined, language, source }, data, options);
}

const pieces = [...'<>&"\'`=/ \t\n\f!-;a認😀', '</p>', '<b>', '&amp;', '-->', '{{x}}', '$&', ' id=1'];
const awkwardText = fc.string({ unit: fc.constantFrom(...pieces) });

describe('values', () => {
  it('stay text in an element', () => {
    fc.assert(
      fc.property(awkwardText, (x) => {
        const page = render('<title>{{x}}</title><p>{{x}}</p><p>to <{{x}}></p><!-- {{x}} -->', { x });
        expect(elements(page).map(({ tagName }) => tagName)).toEqual(['html', 'head', 'title', 'body', 'p', 'p']);
        expect([...textsOf(page, 'title'), ...textsOf(page, 'p')]).toEqual([x, x, `to <${x}>`]);
      }),
    );
  });

  it.each(['"{{x}}"', "'{{x}}'", '{{x}}', ' {{x}}', '{{none}}{{x}}', '{{#x}}{{.}}{{/x}}{{none}}'])(
    'stay text in the attribute title=%s',
    (attribute) => {
      fc.assert(
        fc.property(awkwardText, (x) => {
          const [{ attrs }] = elements(render(`<p lang="a>b=" title=${attribute} class=last>`, { x }), 'p');
          expect(attrs.map(({ value }) => value)).toEqual(['a>b=', x, 'last']);
        }),
      );
    },
  );

  it('keep their spaces and slashes readable in the source', () => {
    expect(render('<a title="{{x}}">{{x}}</a>', { x: 'a b/c=d' })).toBe('<a title="a b/c=d">a b/c=d</a>\n');
  });

  it('are empty when missing, and JSON when they are objects or lists', () => {
    const data = { none: null, zero: 0, no: false, list: [1, '<'], object: { a: { b: 2 } } };
    const page = render('{{gone}}|{{gone.deep}}|{{none}}|{{zero}}|{{no}}|{{list}}|{{object}}|{{object.a.b}}', data);
    expect(bodyText(page)).toBe('|||0|false|[1,"<"]|{"a":{"b":2}}|2\n');
  });

  it('never come from a prototype or a function', () => {
    const source = '{{constructor}}{{__proto__}}{{s.constructor.name}}{{#list.pop}}x{{/list.pop}}{{f}}{{#f}}x{{/f}}.';
    expect(render(source, { s: 's', list: [1], f: () => 'called' })).toBe('.\n');
    expect(render('{{constructor}} {{__proto__}}', JSON.parse('{"constructor":1,"__proto__":2}'))).toBe('1 2\n');
  });

  it('are not read as Mustache themselves', () => {
    expect(render('{{a}}{{b}}', { a: '{{b}}\0', b: '!' })).toBe('{{b}}\0!\n');
  });
});

describe('sections', () => {
  it('repeat for a list, see the fields around them, and leave no blank lines', () => {
    const source = '{{#rows}}\n{{name}}{{unit}}:{{#tags}} {{.}}{{/tags}}{{^tags}} none{{/tags}}\n{{/rows}}\n';
    const rows = [
      { name: 'a', tags: ['x', 'y'] },
      { name: 'b', tags: [], unit: null },
    ];
    expect(render(source, { rows, unit: '件' })).toBe('a件: x y\nb: none\n');
  });

  it('can test for a list with items, under other delimiters too', () => {
    const source = '{{=<% %>=}}<%! note %><%#rows.length%><%rows.length%> {{rows}}<%/rows.length%>.';
    expect(render(source, { rows: [1, 2] })).toBe('2 {{rows}}.\n');
    expect(render(source, { rows: [] })).toBe('.\n');
  });
});

describe('the audit summary', () => {
  const redaction = { dict: 2, ner: 0 };
  const summary = '<footer class="audit-summary">redacted: dict 2 件 + NER 0 件</footer>\n';

  it('is absent from a page that was not redacted', () => {
    expect(render('<body></body>\n', {})).toBe('<body></body>\n');
  });

  it.each([
    ['<body>a', '</body></html>\n'],
    ['<BODY>a', '</BODY\n>\n'],
    ['<body><script>"</body>"</script><p title="</body>">', '</body><!-- </body> -->\n'],
    ['<body>a', '</body><script>"</body>"</script>\n'],
    ['<body>a</body>b', '</body>\n'],
    ['<p>no end tag</p>', ''],
  ])('goes between %j and %j', (before, after) => {
    expect(render(before + after, {}, { redaction })).toBe(before + summary + after);
  });

  it('is not moved by a value', () => {
    expect(render('<body></body>{{x}}', { x: '</body>' }, { redaction })).toBe(
      `<body>${summary}</body>&lt;/body&gt;\n`,
    );
  });

  it.each([
    ['ja', '辞書にない名前は検査していません'],
    ['en', 'Unlisted names were not checked'],
  ] as const)('has a separate notice in %s when the tokenizer was missing', (language, notice) => {
    const page = render('<body></body>', {}, { redaction: { ...redaction, nerUnavailable: true } }, language);
    expect(textOf(elements(page, 'p')[0])).toContain(notice);
    expect(page).toContain(`${summary}</body>`);
  });
});
