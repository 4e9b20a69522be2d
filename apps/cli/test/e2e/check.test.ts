import { machine, zip } from '@sumikeshi/testing';
import { expect, it } from 'vitest';

it('refuses a nested archive of 200 GB within a small heap', async () => {
  const sixteen = (inner: Buffer) => zip(Object.fromEntries(Array.from({ length: 16 }, (_, at) => [at, inner])));
  const pc = machine({ 'work/app/a.zip': sixteen(sixteen(sixteen(zip({ a: Buffer.alloc(50e6, 'a') })))) });
  expect(await pc.run(['check'], { node: ['--max-old-space-size=64'] })).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('a.zip: the file is over the limit'),
  });
});
