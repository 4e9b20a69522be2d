export { findGroup, mergeGroups, readGroups, type Group } from './groups.js';
export { groupsFileSchema } from './schema.js';
