export { dictionaryReader, ownDictionaries, ownEntries, type OwnDictionary } from './dictionaries.js';
export { indexPlaceOf } from './index-place.js';
export { addToGroup, loadMembers, loadSurroundings, noteSettingsOf, removeFromGroup } from './members.js';
export { loadPolicy, policyFileSchema, SOURCE_NAMES, type Policy, type SourceName } from './policy.js';
export { openProject, type Project, type ProjectOptions } from './project.js';
export { everyoneIn, loadScope, thisProjectIn, withSettings, type Scope, type ScopedMember } from './scope.js';
export { AUDIT_FOLDER, auditKeyPath, auditLogPath, cacheFolder, sealingOf, stateFolder } from './state.js';
export { findUserPatterns } from './user-patterns.js';
export { workCacheOf } from './work-cache.js';
