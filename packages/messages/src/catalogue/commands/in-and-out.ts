import { message, type Subject } from '../../message.js';

/** What the commands read and write, and how they fail. */
export const IN_AND_OUT = {
  standardInput: { en: 'standard input', ja: '標準入力' },
  notUtf8: message((input: string) => ({
    en: `${input}: this is not UTF-8. Pipe the text in instead.`,
    ja: `${input}: UTF-8 ではありません。テキストはパイプで渡してください。`,
  })),
  tooLarge: message((input: string) => ({
    en: `${input}: larger than the limit of 64 MiB`,
    ja: `${input}: 上限の 64 MiB を超えています`,
  })),
  unreadable: message((input: string) => ({ en: `${input}: cannot be read`, ja: `${input}: 読み込めません` })),
  openBlock: message((input: string, line: number) => ({
    en: `${input}:${line}: a <private> block must open and close on one line of JSON Lines. Add its other tag, or take this one out.`,
    ja: `${input}:${line}: JSON Lines では、<private> ブロックを同じ行で閉じる必要があります。対になるタグを追加するか、このタグを削除してください。`,
  })),
  checkFolders: {
    en: 'To look for other clients in a folder, use `sumikeshi check`.',
    ja: 'フォルダの中にほかの顧客の名前がないか調べるには、`sumikeshi check` を使ってください。',
  },
  outputUnwritable: { en: 'standard output cannot be written', ja: '標準出力に書き込めません' },
  wrote: message((file: string) => ({ en: `wrote ${file}`, ja: `${file} に書き出しました` })),
  cannotOpen: {
    en: 'the page was written, but no program could be run to open it',
    ja: 'ページは書き出しましたが、開くためのプログラムを起動できませんでした',
  },
  showWords: { en: 'Add --show to see the words.', ja: '該当する語を見るには --show を付けてください。' },
  showCause: { en: 'Add --show to see the cause.', ja: '原因を見るには --show を付けてください。' },
} satisfies Subject;
