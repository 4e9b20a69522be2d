import { existsSync, readFileSync } from 'node:fs';
import type { Edit } from '@sumikeshi/check';
import type { Project } from '@sumikeshi/project';
import { readTextFile, SumikeshiError } from '@sumikeshi/text';
import * as z from 'zod';
import type { ToolEvent } from '../event.js';
import { absolutePath } from '../typed-path.js';

/** What a call would do to a file. */
export interface Change extends Edit {
  /** What `after` is, for a message that gives a place in it. */
  readonly of: 'the file as it would be' | 'the new text' | 'the cell';
}

const replacementSchema = z.object({ old_string: z.string(), new_string: z.string() });
type Replacement = z.infer<typeof replacementSchema>;

const writeSchema = z.object({ file_path: z.string(), content: z.string() });
const editSchema = replacementSchema.extend({ file_path: z.string() });
const multiEditSchema = z.object({ file_path: z.string(), edits: z.array(replacementSchema) });
const cellEditSchema = z.object({
  notebook_path: z.string(),
  new_source: z.string().default(''),
  cell_id: z.string().optional(),
  edit_mode: z.string().default('replace'),
});
const notebookSchema = z.object({
  cells: z.array(z.object({ id: z.string().optional(), source: z.union([z.string(), z.array(z.string())]) })),
});

/** Claude Code shows a CRLF file with plain line ends, so an edit's old text has plain ones. */
const withPlainLineEnds = (text: string): string => text.replaceAll('\r\n', '\n');

/** Undefined for a new file. An unreadable file counts as empty, so that every name in the new text counts as added. */
function presentText(path: string): string | undefined {
  try {
    return withPlainLineEnds(readTextFile(path, { ordinaryOnly: true }));
  } catch (error) {
    // Claude Code edits a file with damaged bytes as UTF-8.
    const isDamaged = error instanceof SumikeshiError && error.code === 'undecodable-text';
    if (isDamaged) return withPlainLineEnds(readFileSync(path, 'utf8'));
    return existsSync(path) ? '' : undefined;
  }
}

/** Every occurrence is replaced: without `replace_all`, the tool refuses an edit that fits more than one. */
function applied(text: string, replacement: Replacement): string | undefined {
  const [from, to] = [withPlainLineEnds(replacement.old_string), withPlainLineEnds(replacement.new_string)];
  if (from === '') return text.trim() === '' ? to : undefined;
  return text.includes(from) ? text.split(from).join(to) : undefined;
}

function changesBy(path: string, replacements: readonly Replacement[]): Change[] {
  const before = presentText(path);
  const unplaced: Change[] = [];
  let after = before ?? '';
  for (const replacement of replacements) {
    const next = applied(after, replacement);
    // The old text was not found, but the tool matches more loosely and may still apply it. So the new text is checked by itself.
    if (next === undefined) unplaced.push({ path, before: '', after: replacement.new_string, of: 'the new text' });
    after = next ?? after;
  }
  return [{ path, before, after, of: 'the file as it would be' }, ...unplaced];
}

function cellSource(notebook: string, id: string | undefined): string {
  try {
    const { cells } = notebookSchema.parse(JSON.parse(notebook));
    const cell = cells.find((each) => id !== undefined && each.id === id) ?? cells.find((_, at) => id === `cell-${at}`);
    return [cell?.source ?? []].flat().join('');
  } catch {
    return '';
  }
}

function cellChange(project: Project, input: z.infer<typeof cellEditSchema>): Change {
  const path = absolutePath(project, input.notebook_path);
  const notebook = presentText(path);
  const before = notebook && (input.edit_mode === 'replace' ? cellSource(notebook, input.cell_id) : '');
  return { path, before, after: input.edit_mode === 'delete' ? '' : input.new_source, of: 'the cell' };
}

/** What a writing tool would do, as one or more texts to check. It throws on arguments that it does not know. */
export function plannedChanges(project: Project, { tool_name, tool_input }: ToolEvent): Change[] {
  if (tool_name === 'NotebookEdit') return [cellChange(project, cellEditSchema.parse(tool_input))];
  if (tool_name === 'Write') {
    const { file_path, content } = writeSchema.parse(tool_input);
    const path = absolutePath(project, file_path);
    return [{ path, before: presentText(path), after: withPlainLineEnds(content), of: 'the file as it would be' }];
  }
  const input = (tool_name === 'Edit' ? editSchema : multiEditSchema).parse(tool_input);
  return changesBy(absolutePath(project, input.file_path), 'edits' in input ? input.edits : [input]);
}
