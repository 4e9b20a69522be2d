import { readOffice } from '../src/index.js';

export const markdownOf = (bytes: Uint8Array, name: string) => readOffice(bytes, name).parts[0]?.markdown;

/** The places out of sight that hold this text. */
export const placesOf = (bytes: Uint8Array, name: string, text = 'HibariWorks') =>
  readOffice(bytes, name).outOfSight.flatMap((each) => (each.text.includes(text) ? each.where : []));
