// axe-core finds nothing serious in any view or dialog, by day on a desk or by night on a phone.
import assert from 'node:assert/strict';
import axe from 'axe-core';
import type { Page } from 'playwright-core';
import { duelOnAMap, meleeOnATable, miniatures, veterans } from './scenarios';
import { PAGE, beginFight, button, keep, open, pageTest, view } from './support';

async function faultsAt(page: Page, sign: string): Promise<string[]> {
  await page.locator(sign).first().waitFor();
  // Whatever is out of date is dimmed on purpose.
  await page.waitForFunction(() => !document.querySelector('[aria-busy=true]'));
  const { violations } = await page.evaluate(() =>
    (window as unknown as { axe: typeof axe }).axe.run(
      { exclude: ['.stale'] },
      { resultTypes: ['violations'], preload: false },
    ),
  );
  return violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .flatMap(({ id, nodes }) => nodes.map(({ target }) => `${sign}: ${id}: ${target.join(' ')}`));
}

for (const [colorScheme, width] of [
  ['light', 1400],
  ['dark', 360],
] as const)
  pageTest(
    `axe-core finds nothing serious at ${width} pixels in the ${colorScheme}`,
    async (page) => {
      const faults: string[] = [];
      const audit = async (sign: string) => faults.push(...(await faultsAt(page, sign)));
      const auditDialog = async (opener: string, sign: string) => {
        await button(page, opener).first().click();
        await audit(`dialog ${sign}`);
        await page.keyboard.press('Escape');
      };
      await page.addInitScript(axe.source);
      await open(page, meleeOnATable, 1);
      await audit('.heat');
      await auditDialog('Lay out the table', '.board');
      await auditDialog('Club rules', '.aside');
      await auditDialog('Switches', '.switch');
      await view(page, 'Rosters');
      await keep(page, veterans);
      await page.getByText('Treasury, battles and notes').click();
      await audit('.standing');
      await auditDialog('Add to the weapons of Captain', '.wares');
      await auditDialog('Back up or restore', '.primary');
      await button(page, 'Print Veterans').click();
      await audit('.totals');
      await view(page, 'Climb');
      await audit('.mode');
      await view(page, 'Fight');
      await audit('.lobby');
      for (const scenario of [duelOnAMap, miniatures]) {
        await beginFight(page, scenario);
        await audit('.log li');
      }
      await page.goto(`${PAGE}#rules`);
      await page.getByLabel('Find').fill('sword');
      await audit('.reference');
      assert.deepEqual(faults, []);
    },
    { colorScheme, viewport: { width, height: 800 } },
  );
