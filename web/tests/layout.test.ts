// Every view fits a phone, and every control has a name.
import assert from 'node:assert/strict';
import type { Page } from 'playwright-core';
import { duelOnAMap, manySides, miniatures } from './scenarios';
import { PAGE, beginFight, button, example, linkTo, pageTest, says } from './support';

const PHONE = { width: 360, height: 740 };

async function assertFits(page: Page, sign: string): Promise<void> {
  await page.locator(sign).first().waitFor();
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), PHONE.width, sign);
  const nameless =
    /^\s*- (button|link|textbox|spinbutton|combobox|slider|radio|checkbox)(:|$| \[)/m;
  assert.doesNotMatch(await page.locator('body').ariaSnapshot(), nameless);
}

pageTest(
  'every view fits 360 pixels, with its controls named and its news in sight',
  async (page) => {
    await page.goto(linkTo(example('ambush')));
    await assertFits(page, '.fates');
    await page.goto(linkTo(example('alley')));
    await assertFits(page, '.heat');
    for (const [view, sign] of Object.entries({
      climb: '.mode',
      fight: '.lobby',
      rosters: '.chapter',
      rules: '.reference',
    })) {
      await page.goto(`${PAGE}#${view}`);
      await assertFits(page, sign);
    }
    await page.goto(linkTo({ ...manySides('mordheim', 8), table: 'ruins' }, 1));
    await assertFits(page, '.verdict.many');
    for (const [opener, sign] of [
      ['Lay out the table', '.board'],
      ['Club rules', '.aside'],
    ] as const) {
      await button(page, opener).click();
      await assertFits(page, `dialog ${sign}`);
      await page.keyboard.press('Escape');
    }
    await beginFight(page, duelOnAMap);
    await assertFits(page, '.board');
    const sides = miniatures.sides.map((side) => ({
      ...side,
      name: `The Most Honourable ${side.name}`,
    }));
    await page.goto(linkTo({ ...miniatures, sides }));
    await button(page, 'Fight').click();
    await assertFits(page, '.lobby');
    await button(page, 'Begin the fight').click();
    await assertFits(page, '.warbands');

    await button(page.locator('.lineups'), /^Rat 2/).click();
    await says(page.getByRole('log'), 'Captain 1 charges Rat 2');
  },
  { viewport: PHONE },
);

pageTest(
  'the theme follows the system until it is chosen',
  async (page) => {
    const scheme = () =>
      page.evaluate(() => getComputedStyle(document.documentElement).colorScheme);
    await page.goto(`${PAGE}#rules`);
    assert.equal(await scheme(), 'dark');
    await page.getByRole('button', { name: 'Light or dark' }).click();
    await page.reload();
    assert.equal(await scheme(), 'light');
  },
  { colorScheme: 'dark' },
);
