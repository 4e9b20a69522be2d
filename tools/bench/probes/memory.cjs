// Preloaded into a measured process. It reports memory on stderr, as `@NAME BYTES`.
const { existsSync, readFileSync, writeSync } = require('node:fs');

const STATUS = '/proc/self/status';
const report = (name, bytes) => writeSync(2, `@${name} ${bytes}\n`);

function reportPeak() {
  // On Linux, maxRSS starts from the size of the process that forked this one.
  const peak = existsSync(STATUS)
    ? /VmHWM:\s*(\d+)/.exec(readFileSync(STATUS, 'utf8'))[1]
    : process.resourceUsage().maxRSS;
  report('peak', peak * 1024);
}

process.on('exit', reportPeak);

process.on('SIGUSR2', () => {
  reportPeak();
  // Buffers that the first collection finds dead are only sure to be freed after the second.
  globalThis.gc();
  globalThis.gc();
  const { heapUsed, external } = process.memoryUsage();
  report('live', heapUsed + external);
});
