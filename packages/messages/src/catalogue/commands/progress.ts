import { message, type Subject } from '../../message.js';

/** The line that shows how far slow work has got. */
export const PROGRESS = {
  line: message((work: string, done: number, total: number) => ({
    en: `${work}: ${done} of ${total}`,
    ja: `${work}: ${done} / ${total}`,
  })),
  reading: { en: 'Reading notes', ja: 'メモを読んでいます' },
  reviewing: { en: 'Reviewing passages', ja: '文章をレビューしています' },
  indexing: { en: 'Indexing notes', ja: 'メモの索引を作っています' },
  checking: { en: 'Checking files', ja: 'ファイルを調べています' },
} satisfies Subject;
