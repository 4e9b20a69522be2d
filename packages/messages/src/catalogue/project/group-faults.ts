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
  blankMember: { en: 'a member is blank', ja: 'メンバーの名前が空です' },
  overridden: message((file: string) => ({
    en: `this has no effect here, since ${file} has a group of that name. Run it without --global too.`,
    ja: `${file} に同じ名前のグループがあるため、この案件には反映されません。--global を付けずにもう一度実行してください。`,
  })),
  newMembersMissing: message((count: number) => ({
    en: `no folder was found for ${count} of the new members. A search leaves such a member out; \`sumikeshi groups remove\` takes back a slip.`,
    ja: `追加したメンバーのうち ${count} 件は、フォルダが見つかりません。このメンバーは検索されません。入力の誤りなら \`sumikeshi groups remove\` で取り消せます。`,
  })),
  groupRemains: message((file: string) => ({
    en: `${file} has a group of that name, which is in force here. Add --global to remove it.`,
    ja: `${file} にも同じ名前のグループがあり、この案件ではそちらが使われます。削除するには --global を付けてください。`,
  })),
  notInFile: message((file: string) => ({
    en: `${file} has no group of that name`,
    ja: `${file} にその名前のグループはありません`,
  })),
  memberRemoved: {
    en: "a search of this group no longer uses a removed member's folder name, dictionary or notes to hide names. List its client with `sumikeshi dict add` if the others mention it.",
    ja: '外したメンバーのフォルダ名、辞書、メモは、このグループの検索で名前を伏せるのに使われなくなります。ほかのメンバーのメモにその顧客が出てくるなら、`sumikeshi dict add` で登録してください。',
  },
  labelsChanged: {
    en: 'labels such as [Project_A] go by place in the group, so they now differ from those in earlier reports',
    ja: '[Project_A] などのラベルはグループ内の順番で決まるため、以前のレポートとは異なるラベルになります',
  },
  groupsUnknown: {
    en: 'a groups file cannot be read, so no folder that might be a member is searched. Run `sumikeshi doctor`.',
    ja: 'グループ定義を読み込めないため、メンバーかもしれないフォルダは検索しません。`sumikeshi doctor` を実行してください。',
  },
  noStartFolder: { en: 'the folder to start in does not exist', ja: '起点に指定したフォルダがありません' },
  ownAuthorsUnknown: message((cause: string) => ({
    en: `this project's authors cannot be hidden, since ${cause}. Try again, or run \`sumikeshi doctor\`.`,
    ja: `この案件のコミットの作者名を伏せられません。${cause}。もう一度試すか、\`sumikeshi doctor\` を実行してください。`,
  })),
  memberAuthorsUnknown: message((cause: string) => ({
    en: `a member's authors cannot be hidden, since ${cause}. Try again, or run \`sumikeshi doctor\`.`,
    ja: `メンバーのコミットの作者名を伏せられません。${cause}。もう一度試すか、\`sumikeshi doctor\` を実行してください。`,
  })),
  emptyGroup: {
    en: 'the group has no members, so only the current project was searched',
    ja: 'グループにメンバーがいないため、この案件だけを検索しました',
  },
  noneAnswered: {
    en: 'no project could be searched. Run `sumikeshi doctor`.',
    ja: '検索できた案件がありません。`sumikeshi doctor` を実行してください。',
  },
  folderMissing: {
    en: 'its folder was not found. Run `sumikeshi doctor`.',
    ja: 'フォルダが見つかりません。`sumikeshi doctor` を実行してください。',
  },
} satisfies Subject;
