// What points at another project without naming it: a marker, a result's id, or the path of one of its notes.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Content } from '@sumikeshi/memory-search';
import type { Project } from '@sumikeshi/project';
import { findMarkers, fold, isBuiltInMarker, withoutMarkup, type Range } from '@sumikeshi/text';
import { SOURCES } from '../layers/sources.js';

const WORD = /\w+/g;

/** Markers and ids, also in full width, escaped, or as in Client_A, with the brackets taken off. */
export function findLabels(project: Project, text: string, custom: readonly string[]): Range[] {
  const shown = withoutMarkup(fold(text));
  const isLabel = (word: string): boolean =>
    (/_[A-Z]$|^REDACTED_/.test(word) && isBuiltInMarker(`[${word}]`)) ||
    Object.values(SOURCES).some(({ open }) => open(project).issued(word));
  const words = [...shown.text.matchAll(WORD)]
    .filter(([word]) => isLabel(word))
    .map(({ 0: word, index }) => ({ start: index, end: index + word.length }));
  return [
    ...findMarkers(text, custom),
    ...[...findMarkers(shown.text, custom), ...words].map(({ start, end }) => shown.sourceRange(start, end)),
  ];
}

/** Gives a function that finds the paths that the contents come from, unless this project has the same file. */
export function pathFinder(project: Project, contents: readonly Content[]): (text: string) => Range[] {
  // A file at the top, such as README.md, could be anyone's.
  const paths = [...new Set(contents.map(({ location = '' }) => location))].filter((path) => path.includes('/'));
  return (text) =>
    text.includes('/')
      ? paths
          .filter((path) => text.includes(path) && !existsSync(join(project.root, path)))
          .map((path) => ({ start: text.indexOf(path), end: text.indexOf(path) + path.length }))
      : [];
}
