import { message, type Subject } from '../../message.js';

/** The harness-mem server. Fixed words only: what the server says of an error can hold names, paths and stack traces. */
export const HARNESS_MEM_FAULTS = {
  unreachable: {
    en: 'the harness-mem server cannot be reached. Start it, check HARNESS_MEM_REMOTE_URL or HARNESS_MEM_HOST and HARNESS_MEM_PORT, or search with --source files.',
    ja: 'harness-mem サーバーに接続できません。サーバーを起動するか、HARNESS_MEM_REMOTE_URL（または HARNESS_MEM_HOST と HARNESS_MEM_PORT）を確認するか、--source files で検索してください。',
  },
  timeout: {
    en: 'the harness-mem server did not answer in time.',
    ja: 'harness-mem サーバーが時間内に応答しませんでした。',
  },
  disconnected: {
    en: 'the harness-mem server closed the connection before it had answered.',
    ja: 'harness-mem サーバーが、応答の途中で接続を切りました。',
  },
  busy: {
    en: 'the harness-mem server stayed busy, or was still warming up. Try again shortly.',
    ja: 'harness-mem サーバーが混み合っているか、起動中です。少し待ってからもう一度試してください。',
  },
  rateLimited: {
    en: 'the harness-mem server allows 120 requests a minute, and they are used up. Try again in a minute.',
    ja: 'harness-mem サーバーの上限（毎分 120 リクエスト）に達しました。1 分後にもう一度試してください。',
  },
  unauthorized: {
    en: 'the harness-mem server refused the token. Check HARNESS_MEM_REMOTE_TOKEN or HARNESS_MEM_ADMIN_TOKEN.',
    ja: 'harness-mem サーバーがトークンを拒否しました。HARNESS_MEM_REMOTE_TOKEN か HARNESS_MEM_ADMIN_TOKEN を確認してください。',
  },
  redirected: {
    en: 'the harness-mem server answered with a redirect, which is not followed. Set HARNESS_MEM_REMOTE_URL to its final address.',
    ja: 'harness-mem サーバーがリダイレクトを返しましたが、転送先には接続しません。HARNESS_MEM_REMOTE_URL に転送先のアドレスを設定してください。',
  },
  failed: {
    en: 'the harness-mem server reported an error. See its log.',
    ja: 'harness-mem サーバーがエラーを返しました。サーバーのログを確認してください。',
  },
  badReply: {
    en: 'the harness-mem server sent a reply that is not in the expected form. Check that the address is that of harness-mem.',
    ja: 'harness-mem サーバーの応答が想定した形式ではありません。アドレスが harness-mem のものか確認してください。',
  },
  replyTooLarge: message((mebibytes: number) => ({
    en: `the harness-mem server sent a reply larger than the limit of ${mebibytes} MiB.`,
    ja: `harness-mem サーバーの応答が上限の ${mebibytes} MiB を超えています。`,
  })),
  lastResort: {
    en: 'the harness-mem server could not search, and offered unrelated records instead. They were dropped. Try again shortly.',
    ja: 'harness-mem サーバーが検索に失敗し、代わりに無関係な記録を返したため、破棄しました。少し待ってからもう一度試してください。',
  },
  retrievalOff: {
    en: 'the harness-mem server has retrieval switched off, so it gives no records. Restart it with HARNESS_MEM_ENABLE_RETRIEVAL=true, or search with --source files.',
    ja: 'harness-mem サーバーは検索機能が無効になっていて、記録を返しません。HARNESS_MEM_ENABLE_RETRIEVAL=true で再起動するか、--source files で検索してください。',
  },
  sharedName: {
    en: 'the harness-mem server stores this project and another under one folder name, so their records may be mixed. None was read. Search with --source files, or give each of them a repository folder with a new name.',
    ja: 'harness-mem サーバーがこの案件と別の案件を同じフォルダ名で保存しており、記録が混ざっているおそれがあるため、読みませんでした。--source files で検索するか、それぞれのリポジトリのフォルダに新しい名前を付けてください。',
  },
  noProject: {
    en: 'the harness-mem server has no project of this name or path. Check the groups file.',
    ja: 'harness-mem サーバーに、この名前やパスの案件はありません。グループ定義を確認してください。',
  },
  keywordsOnly: {
    en: 'the harness-mem server was slow, and searched by keywords only.',
    ja: 'harness-mem サーバーの応答が遅かったため、キーワードだけで検索しました。',
  },
  dropped: {
    en: 'the harness-mem server sent records that were malformed or of another project. They were dropped.',
    ja: 'harness-mem サーバーが形式の誤った記録か別の案件の記録を返したため、破棄しました。',
  },
  noSecondSearch: {
    en: 'the harness-mem server did not answer a second search, for rarer and similar words. Try again shortly.',
    ja: 'harness-mem サーバーが、珍しい語や似た語を探す 2 回目の検索に応答しませんでした。少し待ってからもう一度試してください。',
  },
  searchedInPart: {
    en: 'the harness-mem server cut a long record at 2,000 characters, so a match past that point cannot be shown.',
    ja: 'harness-mem サーバーが長い記録を 2,000 文字で切ったため、それより後ろで一致した箇所は表示できません。',
  },
  listedInPart: {
    en: 'not all of its records could be listed. The others are reviewed as they come up in a search.',
    ja: '一部の記録を一覧できませんでした。残りは、検索で該当したときにレビューします。',
  },
  readInPart: {
    en: 'the harness-mem server cut this record at 2,000 characters, so its end is missing.',
    ja: 'harness-mem サーバーがこの記録を 2,000 文字で切ったため、末尾が欠けています。',
  },
  unusableName: message((most: number) => ({
    en: `harness-mem needs a project's name or path to be 1 to ${most} characters long.`,
    ja: `harness-mem では、案件の名前やパスは 1〜${most} 文字である必要があります。`,
  })),
  ambiguous: {
    en: "the member's name fits more than one project. Write it as a path in the groups file.",
    ja: 'メンバーの名前に当てはまる案件が複数あります。グループ定義で、パスで指定してください。',
  },
  badSetting: message((variable: string, expected: string) => ({
    en: `${variable} must be ${expected}.`,
    ja: `${variable} には、${expected}を指定してください。`,
  })),
  address: {
    en: 'an http:// or https:// address with no user name, password or query',
    ja: 'ユーザー名、パスワード、クエリを含まない http:// か https:// のアドレス',
  },
  port: message((most: number) => ({ en: `a number from 1 to ${most}`, ja: `1 から ${most} までの数値` })),
  host: {
    en: 'a host name or an IP address, with no scheme or port',
    ja: 'スキームやポートを付けないホスト名か IP アドレス',
  },
  token: { en: 'one line of ASCII characters', ja: 'ASCII 文字だけの 1 行' },
  sampled: {
    en: 'harness-mem cannot list its records, so only those found by words such as 株式会社 and さん were read, along with the notes in any folder that was found',
    ja: 'harness-mem は記録を一覧できないため、「株式会社」「さん」などの語で見つかった記録と、見つかったフォルダのメモだけを読みました',
  },
} satisfies Subject;
