import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { tempFolder } from '@sumikeshi/testing';
import { describe, expect, it } from 'vitest';
import { loadTemplate, renderReport } from '../src/index.js';

function render(name: string, options, data = {}): string {
  return renderReport(loadTemplate(name, { language: 'ja', ...options }), data);
}

function failure(name: string, options) {
  try {
    loadTemplate(name, { language: 'ja', ...options });
  } catch (error) {
    return error;
  }
  throw new Error('the template was accepted');
}

describe('finding a template', () => {
  it("prefers the project's template in the language, then its general one, then the built-in one", () => {
    const root = tempFolder({
      'templates/html/plan-brief.en.html.template': 'English',
      'templates/html/plan-brief.html.template': 'general',
    });
    expect(render('plan-brief', { root, language: 'en' })).toBe('English\n');
    expect(render('plan-brief', { root })).toBe('general\n');
    expect(loadTemplate('plan-brief', { root, language: 'ja' }).builtIn).toBeUndefined();
    expect(loadTemplate('search-report', { root, language: 'ja' }).builtIn).toBe('search-report');
  });

  it('reads a path from the working folder, with or without a folder in it', () => {
    const root = tempFolder({ '資料 1/週報.html': 'weekly' });
    const cwd = join(root, '資料 1');
    for (const path of ['週報.html', './週報.html', join(cwd, '週報.html')]) {
      expect(render(path, { root, cwd })).toBe('weekly\n');
    }
  });

  it('is not misled by a file that happens to have the name of a built-in page', () => {
    const root = tempFolder({ 'plan-brief': 'notes' });
    expect(loadTemplate('plan-brief', { root, language: 'ja' }).builtIn).toBe('plan-brief');
  });

  it.each(['plan-breif', 'missing/page.html', 'docs', '', 'constructor', 'a\0b'])(
    'says which names exist when %j is not found',
    (name) => {
      expect(failure(name, { root: tempFolder({ 'docs/': '' }) })).toMatchObject({
        code: 'template-not-found',
        message: expect.stringContaining('search-report, plan-brief'),
      });
    },
  );

  it('takes no path when only names are allowed, and does not repeat it', () => {
    const root = tempFolder({
      'acme.html': 'x',
      'acme.html.template': 'x',
      'templates/html/weekly.html.template': 'w',
    });
    for (const path of ['acme.html', './acme.html', join(root, 'acme.html'), '../../acme']) {
      const error = failure(path, { root, namesOnly: true });
      expect(error.code).toBe('template-not-found');
      expect(error.message).not.toContain('acme');
    }
    expect(render('weekly', { root, namesOnly: true })).toBe('w\n');
  });

  it('follows a link out of the project only when paths are allowed', () => {
    const folder = tempFolder({ 'app/templates/': '', 'app-shared/weekly.html.template': 'shared' });
    const root = join(folder, 'app');
    symlinkSync(join(folder, 'app-shared'), join(root, 'templates/html'));
    expect(render('weekly', { root })).toBe('shared\n');
    expect(failure('weekly', { root, namesOnly: true }).code).toBe('template-not-found');
  });
});

describe('a template that cannot be used', () => {
  it.each([
    ['<p>\n{{{x}}}', 2, 'unescaped'],
    ['<p>\r\n\r\n{{& x}}', 3, 'unescaped'],
    ['{{#never}}\n{{ &x }}\n{{/never}}', 2, 'unescaped'],
    ['{{=<% %>=}}\n<%&x%>', 2, 'unescaped'],
    ['{{=<% %>=}}\n\n<%{x}%>', 3, 'unescaped'],
    ['a\n{{> header}}', 2, 'partials'],
    ['a\n{{x\nb\nc\n', 2, 'a tag is not closed'],
    ['a\n{{x}\nb {{y}}\n', 2, 'a tag is not closed'],
    ['{{=<% %>=}}\n<%x\n', 2, 'a tag is not closed'],
    ['{{#a}}\nb\n', 2, '"a" should have been closed'],
    ['{{#a}}\n{{/b}}\n', 2, '"a" should have been closed'],
    ['a\n\n{{/b}}', 3, '"b" is closed here but was never opened'],
    ['a\n{{=|=}}', 2, 'two delimiters'],
    [' \n', 1, 'empty'],
    ['<p>a long enough line</p>\n\0', 2, 'NUL'],
  ])('%j is refused with its line and cause', (source, line, cause) => {
    const error = failure('page.html', { root: tempFolder({ 'page.html': source }) });
    expect(error.code).toBe('invalid-template');
    expect(error.message).toMatch(new RegExp(`^page.html:${line}: .*${cause}`));
  });

  it("keeps the template's text out of the message", () => {
    const root = tempFolder({ 'page.html': '{{#rows} NoraiCorp {{name}}' });
    expect(failure('page.html', { root }).message).not.toContain('Norai');
  });

  it.each([
    ['nested more than 100 deep', '{{#a}}'.repeat(20_000) + '{{/a}}'.repeat(20_000)],
    ['larger than the limit of 2 MiB', 'x'.repeat(3 << 20)],
    ['Save it as UTF-8', Buffer.from([0x3c, 0x70, 0x3e, 0xe9, 0x20, 0xff])],
  ])('is refused with "%s"', (cause, content) => {
    expect(failure('page.html', { root: tempFolder({ 'page.html': content }) })).toMatchObject({
      code: 'invalid-template',
      message: expect.stringContaining(cause),
    });
  });
});

describe('a template in another encoding', () => {
  const greeting = Buffer.from('82b182f182c982bf82cd', 'hex');

  it.each([
    ['<meta charset="Shift_JIS">', '<meta charset="utf-8">'],
    ['<META CHARSET=sjis>', '<META CHARSET=utf-8>'],
    [
      '<meta http-equiv="Content-Type" content="text/html; charset=x-sjis">',
      '<meta http-equiv="Content-Type" content="text/html; charset=utf-8">',
    ],
    ['<?xml version="1.0" encoding="Shift_JIS"?>', '<?xml version="1.0" encoding="utf-8"?>'],
  ])('declares UTF-8 in place of %s', (declared, corrected) => {
    const root = tempFolder({ 'page.html': Buffer.concat([Buffer.from(declared), greeting]) });
    expect(render('page.html', { root })).toBe(`${corrected}こんにちは\n`);
  });

  it.each(['\n', '\r\n', '\r'])('gets no blank lines from sections when its lines end in %j', (end) => {
    const root = tempFolder({ 'page.html': ['a', '{{#on}}', 'b', '{{/on}}', ''].join(end) });
    expect(render('page.html', { root }, { on: true }).split(/\r?\n/)).toEqual(['a', 'b', '']);
  });

  it('leaves alone a UTF-8 declaration, and text that only mentions a charset', () => {
    const source = '<meta charset="UTF-8"><meta name="description" content="charset=sjis"><p>charset=sjis</p>\n';
    const root = tempFolder({ 'page.html': Buffer.from(`\ufeff${source}`, 'utf16le') });
    expect(render('page.html', { root })).toBe(source);
  });
});
