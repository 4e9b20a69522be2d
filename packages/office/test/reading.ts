import { readContents, readOffice } from '../src/index.js';

export const markdownOf = (bytes: Uint8Array, name: string) => readOffice(bytes, name).parts[0]?.markdown;

const placesIn = ({ texts = [], files = [] }, text: string) => [
  ...texts.flatMap((each) => (each.text.includes(text) ? each.where : [])),
  ...files.flatMap(({ where, content }) => (placesIn(content, text).length > 0 ? where : [])),
];

/** The places that hold this text, in sight or not. */
export const placesOf = (bytes: Uint8Array, name: string, text = 'HibariWorks') =>
  placesIn(readContents(bytes, name), text);
