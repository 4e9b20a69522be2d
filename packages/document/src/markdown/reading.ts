// Two views of a note. Each remembers where its text is written.
import { KEY_LABEL, PASSWORD_LABEL, withoutRanges, type Folded, type Range } from '@sumikeshi/text';
import { tagsIn, type Tag } from '../html.js';
import { inlinesOf, type Inline } from './inline.js';

/** A shorter one may be an example that the text is about. Base64 that is wrapped goes on in lines of one length. */
const EMBEDDED_DATA =
  /(?<=\bdata:[\w.+-]{1,40}\/[\w.+-]{1,80})(?:;[\w=-]{1,40}){0,3}?(?:;base64,(?=[\w+/=%\\-]{48})[\w+/=%\\-]*(?:\r?\n(?=[\w+/]{60})[\w+/=]*){0,100000}(?:\r?\n[\w+/=]*(?=["')]))?|,(?=%3C)[^\s"()<>]*)/gi;
const LAYOUT_ATTRIBUTE =
  /^(?:style|class|width|height|v?align|border|cell\w+|(?:bg)?color|face|size|dir|lang|role|target|rel|srcset|loading|tabindex|nowrap|(?:data|aria|xmlns).*)$/;
const NAMES_A_CREDENTIAL = new RegExp(`${PASSWORD_LABEL}|${KEY_LABEL}`, 'i');
const DRAWING = /^(?:svg|style)$/;
/** Any other tag has no attribute. */
const MAY_BE_STYLED = /<(?:svg|style|[a-z][a-z\d-]*\s+[a-z_:])/i;

/** A comment is no tag here: people keep remarks in them, and look for those. */
function htmlTagOf(text: string, { kind, start, end }: Inline): Tag | undefined {
  const [tag] = kind === 'tag' && text[start + 1] !== '!' ? tagsIn(text.slice(start, end), start) : [];
  return tag?.isHtml ? tag : undefined;
}

function styling(text: string): Range[] {
  const found: Range[] = [];
  let drawing: { readonly tag: Tag; readonly before: number; readonly block: number } | undefined;
  for (const inline of MAY_BE_STYLED.test(text) ? inlinesOf(text) : []) {
    const tag = htmlTagOf(text, inline);
    if (tag === undefined) continue;
    // A tag that prose only mentions is closed, if ever, in another block.
    if (tag.closes && tag.name === drawing?.tag.name && inline.block === drawing.block) {
      found.length = drawing.before;
      found.push({ start: drawing.tag.start, end: tag.end });
      drawing = undefined;
      continue;
    }
    if (!tag.closes && DRAWING.test(tag.name)) drawing = { tag, before: found.length, block: inline.block };
    let done = tag.start + tag.name.length + 1;
    for (const { name, start, end } of tag.closes ? [] : tag.attributes) {
      if (LAYOUT_ATTRIBUTE.test(name) && !NAMES_A_CREDENTIAL.test(text.slice(start, end)))
        found.push({ start: done, end });
      done = end;
    }
  }
  return found;
}

/**
 * Markdown without what no one reads: the data of embedded files, drawings, style sheets, and the attributes that lay
 * HTML out. It is still Markdown, and code keeps all but embedded data.
 */
export function withoutClutter(source: Folded | string): Folded {
  const text = typeof source === 'string' ? source : source.text;
  const data = Array.from(/data:/i.test(text) ? text.matchAll(EMBEDDED_DATA) : [], ({ index, 0: found }) => ({
    start: index,
    end: index + found.length,
  }));
  const light = withoutRanges(source, data);
  return withoutRanges(light, styling(light.text));
}

/** The words of Markdown as a reader sees them: with spaces for tags and links' targets, and no backslash in an escape. */
export function asRead(text: string): Folded {
  const [unseen, backslashes]: [Range[], Range[]] = [[], []];
  for (const inline of /[\\<]|\]\(/.test(text) ? inlinesOf(text) : []) {
    if (inline.kind === 'escape') backslashes.push({ start: inline.start, end: inline.start + 1 });
    else if (inline.kind === 'link') unseen.push(inline.target);
    else if (htmlTagOf(text, inline) !== undefined) unseen.push(inline);
  }
  let [seen, done] = ['', 0];
  for (const { start, end } of unseen.sort((a, b) => a.start - b.start)) {
    if (start < done) continue;
    seen += text.slice(done, start) + ' '.repeat(end - start);
    done = end;
  }
  return withoutRanges(seen + text.slice(done), backslashes);
}
