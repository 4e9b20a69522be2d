import { parse } from 'parse5';

function descendants(node) {
  return (node.childNodes ?? []).flatMap((child) => [child, ...descendants(child)]);
}

/** The elements that a browser would build, all of them or those of one name. */
export function elements(html: string, name?: string) {
  return descendants(parse(html)).filter(({ tagName }) => tagName !== undefined && tagName === (name ?? tagName));
}

export function textOf(element): string {
  return descendants(element)
    .map((node) => node.value ?? '')
    .join('');
}

export function textsOf(html: string, name: string): string[] {
  return elements(html, name).map(textOf);
}

export function bodyText(html: string): string {
  return textsOf(html, 'body')[0];
}
