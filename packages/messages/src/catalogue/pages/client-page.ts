import { message, plural, type Subject } from '../../message.js';

/** Why a page for the client is refused. None of these says which project a text is from. */
export const CLIENT_PAGE = {
  notForSearches: {
    en: "a search report is made of the projects' notes, so it has no page for the client. Use plan-brief.",
    ja: '検索結果は各案件のメモそのものなので、顧客向けのページにはできません。plan-brief を使ってください。',
  },
  marker: {
    en: "A marker or a result's id points to another project. Say what holds for this project, without it.",
    ja: '墨消しの印や検索結果の ID は、ほかの案件があることを示します。この案件に当てはまることだけを書いてください。',
  },
  credential: {
    en: 'This looks like a password or a key. Leave its value out.',
    ja: 'パスワードか鍵のようです。値は書かないでください。',
  },
  declaredName: {
    en: "This is a listed name that is not this project's. Leave it out. If it is this project's client or one of its people, the user can say so with `sumikeshi init --own NAME`.",
    ja: 'この案件のものではない、登録済みの名前です。書かないでください。この案件の顧客や担当者なら、`sumikeshi init --own NAME` で登録できます。',
  },
  othersName: {
    en: "Another project has this name, identifier or path, and this project's notes do not. Leave it out. If it belongs to this project too, the user can put it in one of its notes; if it is public, `sumikeshi allow WORD` frees it.",
    ja: 'ほかの案件にあって、この案件のメモにはない名前、識別子、またはパスです。書かないでください。この案件のものでもあるならメモに書き、一般に知られた名前なら `sumikeshi allow WORD` で許可できます。',
  },
  quotation: {
    en: "This passage is copied from another project's notes. State the lesson in new words, in this project's terms.",
    ja: 'ほかの案件のメモと同じ文章です。そこから得た教訓を、この案件の言葉で書き直してください。',
  },
  notCompared: {
    en: 'the page was not compared with all of its notes, since some could not be read',
    ja: '読めなかったメモがあり、その分はページと照合していません',
  },
  noOthers: {
    en: 'no group lists another project, so the page was checked only for listed names, markers and credentials. Run `sumikeshi init` to list your projects.',
    ja: 'どのグループにもほかの案件がないため、登録済みの名前、墨消しの印、認証情報だけを検査しました。案件は `sumikeshi init` で登録できます。',
  },
  unknownFields: message((count: number) => ({
    en: `the page leaves out ${plural(count, 'field')} of the data that it does not know. A price goes in an option's estimate.`,
    ja: `データのうち、このページにない項目 ${count} 件は載せていません。金額は、案ごとの estimate に書いてください。`,
  })),
} satisfies Subject;
