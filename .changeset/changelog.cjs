// Writes the packages' changelogs. The usual writer adds a commit's hash to each entry, and a line for each changeset of a dependency.
exports.getReleaseLine = async ({ summary }) => `- ${summary.replace(/\n(?=.)/g, '\n  ')}`;

exports.getDependencyReleaseLine = async (_changesets, updated) =>
  updated.length === 0 ? '' : `- Needs ${updated.map(({ name, newVersion }) => `${name} ${newVersion}`).join(', ')}.`;
