import { message, plural, type Subject } from '../../message.js';

/** What `groups` says. */
export const GROUP_EDITS = {
  twoFiles: {
    en: 'give only one of --global and --yaml',
    ja: '--global と --yaml は、どちらか一方だけ指定してください',
  },
  groupAsFlag: message((command: string) => ({
    en: `give the group after \`groups ${command}\`, without --group`,
    ja: `グループ名は --group を付けずに、\`groups ${command}\` の後に書いてください`,
  })),
  added: message((group: string, member: string) => ({
    en: `added to ${group}: ${member}`,
    ja: `${group} に追加: ${member}`,
  })),
  nothingAdded: message((file: string) => ({
    en: `Nothing was added: the group in ${file} has them already.`,
    ja: `何も追加していません。${file} のグループにすでに入っています。`,
  })),
  addedToNew: message((count: number, file: string) => ({
    en: `${plural(count, 'member')} added to a new group in ${file}`,
    ja: `${file} にグループを作り、メンバーを ${count} 件追加しました`,
  })),
  addedTo: message((count: number, file: string) => ({
    en: `${plural(count, 'member')} added to the group in ${file}`,
    ja: `${file} のグループに、メンバーを ${count} 件追加しました`,
  })),
  removed: message((group: string, member: string) => ({
    en: `removed from ${group}: ${member}`,
    ja: `${group} から削除: ${member}`,
  })),
  noSuchGroup: message((file: string) => ({
    en: `Nothing was removed: ${file} has no such group.`,
    ja: `何も削除していません。${file} に、そのグループはありません。`,
  })),
  noSuchMember: message((file: string) => ({
    en: `Nothing was removed: ${file} has no such member in that group.`,
    ja: `何も削除していません。${file} のそのグループに、該当するメンバーはありません。`,
  })),
  groupRemoved: message((file: string) => ({
    en: `The group was removed from ${file}`,
    ja: `${file} からグループを削除しました`,
  })),
  removedFrom: message((count: number, asked: number, file: string) => ({
    en: `${count} of ${plural(asked, 'member')} removed from the group in ${file}`,
    ja: `${file} のグループから、指定された ${asked} 件のうち ${count} 件を外しました`,
  })),
} satisfies Subject;
