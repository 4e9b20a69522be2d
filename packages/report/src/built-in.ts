import { fileURLToPath } from 'node:url';
import { TEMPLATE_FAULTS } from '@sumikeshi/messages';
import { readTextFile } from '@sumikeshi/text';
import { pageNamed, type PageName } from './pages/table.js';
import type { Template } from './template.js';
import type { Language } from './words.js';

const partials = new Map<string, string>();

export function readAsset(path: string): string {
  const folder = new URL('../templates/', import.meta.url);
  return readTextFile(fileURLToPath(new URL(path, folder)), { label: TEMPLATE_FAULTS.builtIn(path) });
}

/** One of the pages that come with the package, whatever templates a project has. */
export function builtInTemplate(name: PageName, language: Language): Template {
  // The name becomes part of a path, so it must be a known one.
  pageNamed(name);
  return { builtIn: name, language, source: readAsset(`${name}.html.template`) };
}

/** A piece that the built-in pages share. Its final line break is dropped, since some pieces stand inside a line. */
export function builtInPartial(name: string): string {
  const file = name.endsWith('.css') ? name : `${name}.html.template`;
  if (!partials.has(name)) partials.set(name, readAsset(`parts/${file}`).trimEnd());
  return partials.get(name)!;
}
