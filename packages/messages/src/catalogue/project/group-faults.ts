import { message, type Subject } from '../../message.js';

/** Groups and their members. */
export const GROUP_FAULTS = {
  ambiguousMember: {
    en: "a member's name fits more than one folder. Write that member as a path in the groups file.",
    ja: 'メンバーの名前に当てはまるフォルダが複数あります。グループ定義で、そのメンバーをパスで指定してください。',
  },
  noGroups: { en: 'No group is defined.', ja: 'グループは定義されていません。' },
  knownGroups: message((names: string) => ({ en: `Groups: ${names}`, ja: `定義されているグループ: ${names}` })),
  groupNotFound: message((name: string) => ({
    en: `group not found: ${name}`,
    ja: `グループが見つかりません: ${name}`,
  })),
  thisProject: { en: 'this project', ja: 'この案件' },
} satisfies Subject;
