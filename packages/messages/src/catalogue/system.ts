import { message, type Subject } from '../message.js';

/** Files, folders and the operating system. */
export const SYSTEM = {
  because: message((fault: string, cause: string) => ({ en: `${fault} (${cause})`, ja: `${fault}（${cause}）` })),
  denied: { en: 'permission denied', ja: '権限がありません' },
  busy: { en: 'another program is using it', ja: 'ほかのプログラムが使用中です' },
  overQuota: { en: 'the disk quota is used up', ja: 'ディスクの割り当てを使い切っています' },
  fileInTheWay: { en: 'a file is in the way', ja: '同じ名前のファイルがあります' },
  fileTooBig: { en: 'the file size limit was reached', ja: 'ファイルサイズの上限に達しました' },
  notOrdinary: { en: 'it is not an ordinary file', ja: '通常のファイルではありません' },
  isFolder: { en: 'it is a folder', ja: 'フォルダです' },
  linkLoop: { en: 'its links form a loop', ja: 'リンクが循環しています' },
  nameTooLong: { en: 'the name is too long', ja: '名前が長すぎます' },
  missing: { en: 'no such file', ja: 'ファイルがありません' },
  diskFull: { en: 'the disk is full', ja: 'ディスクに空きがありません' },
  notFolder: { en: 'a file stands where a folder should be', ja: 'フォルダがあるはずの場所にファイルがあります' },
  folderInTheWay: { en: 'a folder with files in it is in the way', ja: '同じ名前の、空でないフォルダがあります' },
  readOnly: { en: 'the file system is read-only', ja: 'ファイルシステムが読み取り専用です' },
  unexpected: { en: 'unexpected failure', ja: '予期しないエラーです' },
  about: message((subject: string, text: string) => ({ en: `${subject}: ${text}`, ja: `${subject}: ${text}` })),
} satisfies Subject;
