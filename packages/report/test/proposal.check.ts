import { describe, expect, it } from 'vitest';
import { builtInTemplate, pageForClient, renderReport } from '../src/index.js';
import { LEAST_CONTRAST, measureContrast, open, PAPER_WIDTH, PHONE } from './browser.js';
import { mapStrings, SAMPLES } from './samples.js';

const MARKUP = '</title></style><script>window.ran = true</script><img src="probe.png" onerror="window.ran = true">';
const plan = SAMPLES['plan-brief'];
const SAMPLE = {
  ...plan,
  prepared_for: 'ミズナラ文具 御中',
  prepared_by: '開発担当 水野',
  options: plan.options.map((option) => ({ ...option, recommended: true, estimate: '開発費 35万円' })),
};

describe.each(['ja', 'en'] as const)("the client's page in %s", (language) => {
  function render(given: unknown) {
    const { template, data } = pageForClient(builtInTemplate('plan-brief', language), given);
    return renderReport(template, data);
  }

  it('loads nothing, shows markup as text, and has no footer or legend', async () => {
    const { page, events } = await open(render(mapStrings(SAMPLE, () => MARKUP)));
    expect(events).toEqual([]);
    expect(await page.locator('script, link, a, img, footer, aside').count()).toBe(0);
    expect(await page.locator('h1').innerText()).toBe(MARKUP);
  });

  it.each([
    ['a phone', 'screen', PHONE.width],
    ['A4', 'print', PAPER_WIDTH],
  ] as const)('fits %s, and is dark on white whatever the reader prefers', async (_, media, width) => {
    for (const data of [SAMPLE, mapStrings(SAMPLE, () => 'W'.repeat(200))]) {
      const { page } = await open(render(data));
      await page.setViewportSize({ ...PHONE, width });
      await page.emulateMedia({ media, colorScheme: 'dark' });
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
      const texts = await measureContrast(page);
      expect(texts.length).toBeGreaterThan(20);
      expect(texts.filter(({ ofText, darkPage }) => darkPage || ofText < LEAST_CONTRAST.text)).toEqual([]);
    }
  });

  it('prints a short proposal on one sheet of A4', async () => {
    const { user_request, options, prepared_for } = SAMPLE;
    const { page } = await open(render({ user_request, options, prepared_for }));
    expect((await page.pdf({ format: 'A4' })).toString('latin1').match(/\/Type \/Page\b/g)).toHaveLength(1);
  });
});
