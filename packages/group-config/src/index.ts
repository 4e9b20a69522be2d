export { findGroup, mergeGroups, readGroups, type Group } from './groups.js';
export { groupsFileSchema } from './schema.js';
export { addMembers, removeMembers, type GroupEdit, type GroupEditOptions } from './editing/edit-groups.js';
export { everyMember, groupNamed, loadGroups, membersOf } from './load-groups.js';
export {
  aboutMember,
  currentMember,
  findMembers,
  folderHere,
  memberInWords,
  THIS_PROJECT,
  type Member,
} from './members.js';
