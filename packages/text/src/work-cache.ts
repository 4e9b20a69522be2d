/**
 * Gives what `work` gives, perhaps from an earlier run of the same `kind` of work on the same `input`. The result must
 * be plain data, as for `structuredClone`. Both it and the input can hold names.
 */
export type WorkCache = <T>(kind: string, input: string, work: () => T) => T;
