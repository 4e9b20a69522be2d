import { message, type Subject } from '../message.js';

/** Files, folders and the operating system. */
export const SYSTEM = {
  because: message((fault: string, cause: string) => ({ en: `${fault} (${cause})`, ja: `${fault}（${cause}）` })),
} satisfies Subject;
