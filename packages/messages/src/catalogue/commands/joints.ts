import { message, type Subject } from '../../message.js';

/** What puts other messages together. */
export const JOINTS = {
  comma: { en: ', ', ja: '、' },
  betweenSentences: { en: ' ', ja: '' },

  /** A fault has no full stop of its own, and its fix is a whole sentence. */
  faultAndFix: message((fault: string, fix: string) => ({ en: `${fault}. ${fix}`, ja: `${fault}。${fix}` })),
} satisfies Subject;
