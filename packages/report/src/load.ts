import { realpathSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import { TEMPLATE_FAULTS } from '@sumikeshi/messages';
import { isWithin, readTextFile, SumikeshiError, wordsOf } from '@sumikeshi/text';
import { builtInTemplate } from './built-in.js';
import { PAGE_NAMES } from './pages/table.js';
import { checkTemplate } from './syntax.js';
import type { Template } from './template.js';
import type { Language } from './words.js';

/** Where `loadTemplate` looks. */
export interface LoadOptions {
  /** The project's root, which holds `templates/html/`. */
  readonly root: string;
  /** What a path is relative to. The root by default. */
  readonly cwd?: string;
  readonly language: Language;
  /** Refuses paths, and links that lead out of the root. For a caller that may not name files. */
  readonly namesOnly?: boolean;
}

/** Mustache's parser makes a token of every character, so this is what keeps its memory in bounds. */
const MOST_BYTES = 2 * 1024 * 1024;
const PROJECT_FOLDER = 'templates/html';

function isFile(path: string): boolean {
  try {
    // A pipe, such as a shell's <(command), will do.
    return !statSync(path).isDirectory();
  } catch {
    return false;
  }
}

/** A page is always written as UTF-8, so the encoding that its template was saved in must not be declared. */
function declareUtf8(source: string): string {
  return source
    .replace(/^(<\?xml[^<>]*\sencoding\s*=\s*["'])(?!utf-8["'])[\w-]+/i, '$1utf-8')
    .replace(/<meta\s[^<>]*>/gi, (tag) =>
      /\s(?:name|property)\s*=/i.test(tag)
        ? tag
        : tag.replace(/(\bcharset\s*=\s*["']?)(?!utf-8)[\w{}.:-]+/i, '$1utf-8'),
    );
}

function readTemplate(path: string, label: string, language: Language, ordinaryOnly = false): Template {
  let source: string;
  try {
    // Mustache does not take a lone CR for the end of a line.
    source = readTextFile(path, { label, maxBytes: MOST_BYTES, ordinaryOnly }).replace(/\r(?!\n)/g, '\n');
  } catch (error) {
    if (!(error instanceof SumikeshiError)) throw error;
    const { message, detail } = wordsOf(error);
    throw SumikeshiError.of('invalid-template', message, detail);
  }
  checkTemplate(source, label);
  return { builtIn: undefined, language, source: declareUtf8(source) };
}

function findByName(name: string, { root, language, namesOnly }: LoadOptions): Template | undefined {
  for (const ending of [`.${language}.html.template`, '.html.template']) {
    const label = `${PROJECT_FOLDER}/${name}${ending}`;
    const path = resolve(root, label);
    if (!isFile(path)) continue;
    if (namesOnly && !isWithin(realpathSync(root), realpathSync(path))) {
      throw SumikeshiError.of('template-not-found', TEMPLATE_FAULTS.linkOutside, path);
    }
    return readTemplate(path, label, language, true);
  }
  const builtIn = PAGE_NAMES.find((known) => known === name);
  return builtIn === undefined ? undefined : builtInTemplate(builtIn, language);
}

/**
 * A template by name or by path. A name is looked for as `templates/html/NAME.<language>.html.template`, then as
 * `NAME.html.template`, then among the built-in pages. The errors are `template-not-found` and `invalid-template`.
 */
export function loadTemplate(nameOrPath: string, options: LoadOptions): Template {
  const { root, cwd = root, language, namesOnly = false } = options;
  const named = /[/\\]/.test(nameOrPath) ? undefined : findByName(nameOrPath, options);
  if (named !== undefined) return named;
  const path = resolve(cwd, nameOrPath);
  if (!namesOnly && isFile(path)) return readTemplate(path, nameOrPath, language);

  const names = TEMPLATE_FAULTS.names(PAGE_NAMES.join(', '), PROJECT_FOLDER);
  const message = namesOnly ? TEMPLATE_FAULTS.notName(names) : TEMPLATE_FAULTS.notFound(nameOrPath, names);
  throw SumikeshiError.of('template-not-found', message);
}
