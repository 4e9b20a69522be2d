import { message, type Subject } from '../../message.js';

/** How many files are not searched, for each cause. */
export const UNREAD_CAUSES = {
  elsewhere: message((count: number) => ({ en: `${count} ignored by git`, ja: `Git の対象外が ${count} 件` })),
  unlisted: message((count: number) => ({
    en: `${count} outside the usual places, since git could not say what it ignores`,
    ja: `Git の除外設定を調べられず、標準の場所にもないものが ${count} 件`,
  })),
  excluded: message((count: number) => ({
    en: `${count} under notes.exclude`,
    ja: `notes.exclude に該当するものが ${count} 件`,
  })),
  nested: message((count: number) => ({
    en: `${count} in another project inside this one`,
    ja: `この中にある別の案件のものが ${count} 件`,
  })),
  documents: message((count: number) => ({
    en: `${count} in Word, Excel, PowerPoint or PDF, shown only once reviewed`,
    ja: `レビュー後に対象となる Word・Excel・PowerPoint・PDF が ${count} 件`,
  })),
  formats: message((count: number) => ({
    en: `${count} in other formats, such as .txt or .xls`,
    ja: `.txt や .xls など対象外の形式が ${count} 件`,
  })),
  foreign: message((count: number) => ({
    en: `${count} taken for licences, agent skills, dependencies or build output`,
    ja: `ライセンス・エージェントのスキル・依存パッケージ・ビルド出力とみなしたものが ${count} 件`,
  })),
} satisfies Subject;
