// V8's defaults suit a program that runs for minutes. Most commands end within a tenth of a second.
import { setFlagsFromString } from 'node:v8';

/** Each flag with its usual value and ours. */
const FLAGS = [
  // A pattern is compiled to bytecode, and again to machine code once it has run. A search runs hundreds, nearly all twice.
  { name: 'regexp-tier-up-ticks', usual: 1, ours: 0 },
  // Inlining is most of the optimiser's work, and a long text is read before that pays.
  { name: 'max-inlined-bytecode-size-cumulative', usual: 920, ours: 100 },
  // The V8 of Node 20 starts to optimise so early that a search ends before that pays. Later ones have no such flag.
  ...(process.versions.v8.startsWith('11.3.') ? [{ name: 'interrupt-budget', usual: 67_584, ours: 600_000 }] : []),
];

function setFlags(which: 'usual' | 'ours'): void {
  setFlagsFromString(FLAGS.map((flag) => `--${flag.name}=${flag[which]}`).join(' '));
}

/** For loading Node's own modules, since V8 refuses their compiled code under any other flags. It leaves ours set. */
export function withUsualFlags<T>(work: () => T): T {
  setFlags('usual');
  try {
    return work();
  } finally {
    setFlags('ours');
  }
}
