export { fromEnglish, inEnglish } from './english.js';
export { localeLanguage } from './locale.js';
export { asMessage, joined, message, plural, type Language, type Message, type Wording } from './message.js';

// Setting up: `init`, `dict`, `groups` and `review`.
export { DICT } from './catalogue/setup/dict.js';
export { GROUP_EDITS } from './catalogue/setup/groups.js';
export { GUIDE } from './catalogue/setup/guide.js';
export { INIT, NEXT_STEPS } from './catalogue/setup/init.js';
export { PROMPTS } from './catalogue/setup/prompts.js';
export { CONSENTS, REVIEW_COMMAND } from './catalogue/setup/review.js';
export { STARTERS } from './catalogue/setup/starters.js';

// What the commands print.
export { AUDIT_TEXT } from './catalogue/commands/audit.js';
export { CHECK_FAULTS } from './catalogue/commands/check-faults.js';
export { CHECK_TEXT } from './catalogue/commands/check.js';
export { CLAUDE_SET_UP } from './catalogue/commands/claude-set-up.js';
export { CLAUDE_DOCTOR } from './catalogue/commands/doctor-claude.js';
export { DOCTOR } from './catalogue/commands/doctor.js';
export { GIT_SET_UP } from './catalogue/commands/git-set-up.js';
export { COMMAND_HELP, HELP_WORDS, SHARED_HELP, type CommandHelp } from './catalogue/commands/help.js';
export { IN_AND_OUT } from './catalogue/commands/in-and-out.js';
export { JOINTS } from './catalogue/commands/joints.js';
export { placeInWords } from './catalogue/commands/places.js';
export { PROGRESS } from './catalogue/commands/progress.js';
export { RESULTS_TEXT } from './catalogue/commands/results.js';
export { USAGE } from './catalogue/commands/usage.js';
export { WORD_TEXT } from './catalogue/commands/words.js';

// The libraries' errors and warnings.
export { DOCUMENT_FAULTS } from './catalogue/files/document-faults.js';
export { DOCUMENT_LIMITS } from './catalogue/files/document-limits.js';
export { FILE_FAULTS } from './catalogue/files/file-faults.js';
export { GIT_FAULTS } from './catalogue/files/git-faults.js';
export { JSON_FAULTS } from './catalogue/files/json-faults.js';
export { SETTING_FAULTS } from './catalogue/files/setting-faults.js';
export { SYNTAX_FAULTS } from './catalogue/files/syntax-faults.js';
export { AUDIT_FAULTS } from './catalogue/layers/audit-faults.js';
export { HARNESS_MEM_FAULTS } from './catalogue/layers/harness-mem-faults.js';
export { NAME_FAULTS } from './catalogue/layers/name-faults.js';
export { NOTE_FAULTS } from './catalogue/layers/note-faults.js';
export { SCAN_REMEDIES } from './catalogue/layers/scan-remedies.js';
export { TEMPLATE_FAULTS } from './catalogue/layers/template-faults.js';
export { UNREAD_CAUSES } from './catalogue/layers/unread-causes.js';
export { GROUP_FAULTS } from './catalogue/project/group-faults.js';
export { HIDING_CAUSES } from './catalogue/project/hiding-causes.js';
export { REQUEST_FAULTS } from './catalogue/project/request-faults.js';
export { REVIEW_FAULTS } from './catalogue/project/review-faults.js';
export { SYSTEM } from './catalogue/system.js';

// Pages.
export { CLIENT_PAGE } from './catalogue/pages/client-page.js';
export { RENDER } from './catalogue/pages/render.js';
