/** The fields that say which project a record or a reply belongs to. */
const PROJECT_FIELDS = new Set(['project', 'projects', 'canonical_project', 'project_members', 'member_projects']);
/** A record's author fills these freely, so a `project` in them does not say where the record is stored. */
const FREE_FIELDS = new Set(['metadata', 'payload']);

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** A facet is `{ value, count }`. An unexpected value is returned unchanged, and so counts as another project. */
function namesIn(value: unknown): unknown[] {
  if (Array.isArray(value)) return value.flatMap(namesIn);
  if (value === null || value === '') return [];
  return [isObject(value) ? value['value'] : value];
}

/** Every project that is named in a part of a reply, at any depth. */
export function projectsClaimedBy(part: unknown): unknown[] {
  if (Array.isArray(part)) return part.flatMap(projectsClaimedBy);
  if (!isObject(part)) return [];
  return Object.entries(part).flatMap(([field, value]) => {
    if (PROJECT_FIELDS.has(field)) return namesIn(value);
    return FREE_FIELDS.has(field) ? [] : projectsClaimedBy(value);
  });
}
