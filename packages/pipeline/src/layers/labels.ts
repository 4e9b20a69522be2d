import { basename } from 'node:path';
import { joined, REQUEST_FAULTS } from '@sumikeshi/messages';
import type { Scope, ScopedMember } from '@sumikeshi/project';
import { SumikeshiError } from '@sumikeshi/text';

const keyOf = (label: string): string =>
  label
    .normalize('NFKC')
    .trim()
    .toLowerCase()
    .replace(/^\[?project[_ ]|\]$/g, '');

/** The member that a result calls by this label. Another member's real name is not taken: the answer would give its label. */
export function memberLabelled({ project, members }: Scope, label: string): ScopedMember {
  const labelsOf = (member: ScopedMember): string[] =>
    member.current ? [member.label, basename(project.root), '.'] : [member.label];
  const named = members.filter((member) => labelsOf(member).some((each) => keyOf(each) === keyOf(label)));
  const member = named.find((each) => each.label === label) ?? named[0];
  if (member !== undefined) return member;
  const labels = joined(
    members.map((each) => (each.current ? REQUEST_FAULTS.dotForThisProject : each.label)),
    ', ',
  );
  throw SumikeshiError.of('invalid-request', REQUEST_FAULTS.unknownLabel(labels));
}
