// What a GM does in a fight with no YAML, and what his players are shown of it.
import assert from 'node:assert/strict';
import type { Page } from 'playwright-core';
import type { Shown } from '../src/fight/shown';
import { duel, duelOnAMap } from './scenarios';
import {
  beginFight,
  button,
  clipboard,
  command,
  eventually,
  fileOf,
  fray,
  pageTest,
  press,
  recorded,
  region,
  rule,
  says,
} from './support';

const shownIn = async (page: Page) => fray(['show', await fileOf(page)]) as Shown;

pageTest('the players’ parts, picture and screen have none of the GM’s numbers', async (page) => {
  const secrets = /\b(47|37|43|23)\b/;
  const wight = { name: 'Wight', at: 'B1', profile: 'WS47 S37 T37 Ag43 W23', initiative: 47 };
  await beginFight(page, { ...duel({ at: 'A1' }, wight), map: duelOnAMap.map });
  await command(page, `say "${'The rain goes on. '.repeat(150)}"; end`);
  assert.match(await page.locator('.screen').innerText(), secrets);
  const file = await fileOf(page);
  const flags = ['--players', '--format=markdown', '--split=2000'];
  const { parts } = fray(['log', file, ...flags]) as { parts: string[] };
  assert.ok(parts.length > 1);

  await press(button(page, 'For Discord…'));
  for (const [i, part] of parts.entries()) {
    await button(page, `Copy part ${i + 1} of ${parts.length}`).click();
    await eventually(async () => assert.equal(await clipboard(page), part));
    assert.doesNotMatch(part, secrets);
  }
  await button(page, 'Copy the picture').click();
  await eventually(async () =>
    assert.deepEqual(
      await page.evaluate(async () => (await navigator.clipboard.read())[0]?.types),
      ['image/png'],
    ),
  );
  await page.keyboard.press('Escape');

  await press(button(page, 'Show the players'));
  const screen = page.getByRole('dialog');
  await says(screen.locator('.card'), /Wight.*unhurt/);
  assert.doesNotMatch((await screen.textContent()) ?? '', secrets);
});

pageTest(
  'foes from the bestiary join the GM’s side, and his rulings ask for dice',
  async (page) => {
    await beginFight(page, duelOnAMap);
    await rule(page, { Change: 'Add foes from the bestiary', Type: 'Orc', 'How many': '2' });
    const { fighters } = await shownIn(page);
    assert.deepEqual(
      fighters.slice(2).map(({ name, side }) => `${name} of ${side}`),
      ['Orc 1 of Ambush', 'Orc 2 of Ambush'],
    );
    await page.getByRole('radio', { name: 'We roll' }).check();
    await button(page, 'GM').click();
    await page.getByLabel('Change', { exact: true }).selectOption('Fall');
    await page.getByLabel('Yards').fill('3');
    await button(page, 'Rule it').click();
    await says(region(page, 'The question'), /rolls a d10/);
  },
);

pageTest('a held half action can be given up, and standing answers are offered', async (page) => {
  await beginFight(page, duel());
  await recorded(page, () => press(button(page, 'Answer for Party')));
  await says(page.locator('.log'), /orders for (Party|Warden).*standing/);
  await recorded(page, () => press(button(page, /^Delay/).first()));
  await says(region(page, 'The question'), 'holds a half action');
  await press(button(page, /^End/));
  await says(page.locator('.fight-head'), 'Round 2');
});

pageTest('a fight can be renamed', async (page) => {
  await beginFight(page, duel());
  await page.getByRole('link', { name: 'All fights' }).click();
  await button(page, /^Rename /).click();
  await page.getByLabel('Its name').fill('<b>The ford</b>');
  await button(page, 'Rename').click();
  await page.getByRole('link', { name: /^<b>The ford<\/b>/ }).click();
  await says(page.locator('.fight-head'), '<b>The ford</b>');
});
