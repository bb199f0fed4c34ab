// An edit changes what was edited, nothing that counts is hidden, and nothing is lost.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import type { Page } from 'playwright-core';
import { stringify } from 'yaml';
import type { Odds } from '../src/engine/results';
import { duel, melee } from './scenarios';
import {
  PAGE,
  beginFight,
  button,
  eventually,
  example,
  fray,
  linkTo,
  open,
  pageTest,
  paste,
  region,
  rested,
  says,
  scenarioIn,
  showsOddsOf,
  storedRecords,
  view,
  winsShown,
} from './support';

const sample = (name: string) => `tests/import/samples/${name}`;

async function give(page: Page, list: string, who: string, item: string): Promise<void> {
  await button(page, `Add to the ${list} of ${who}`).click();
  await page.getByLabel('Find').fill(item);
  await page.keyboard.press('Enter');
}

const hasStored = (page: Page, kind: string, names: string[]) =>
  eventually(async () => {
    const records = (await storedRecords(page)).filter((record) => record.kind === kind);
    assert.deepEqual(records.map(({ name }) => name).sort(), names);
  });

pageTest(
  'armour points and a printed save outlast a new helmet, and can be edited',
  async (page) => {
    const armour = { head: 3, arms: 1, body: 3, legs: 1 };
    await open(page, duel({ armour }));
    await give(page, 'armour', 'Warden', 'helmet');
    await showsOddsOf(page, duel({ armour: ['helmet'], armour_points: armour }));
    await page.getByLabel('legs').fill('4');
    await showsOddsOf(page, duel({ armour: ['helmet'], armour_points: { ...armour, legs: 4 } }));

    await open(page, melee({ armour: ['light armour'], save: 3 }));
    await give(page, 'armour', 'Captain', 'helmet');
    await showsOddsOf(page, melee({ armour: ['light armour', 'helmet'], save: 3 }));
    await button(page, 'Drop the printed save of Captain').click();
    await showsOddsOf(page, melee({ armour: ['light armour', 'helmet'] }));
  },
);

pageTest('what he holds is shown, can be picked, and stays valid', async (page) => {
  const weapons = ['sword', 'dagger', 'club'];
  await open(page, melee({ weapons, armour: ['Shield'], wield: ['sword', 'club'] }));
  await give(page, 'weapons', 'Captain', 'long bow');
  await showsOddsOf(page, melee({ weapons, armour: ['shield'], wield: ['sword', 'club'] }));
  await button(page, 'Captain holds club').click();
  await button(page, 'Captain holds Shield').click();
  await showsOddsOf(page, melee({ weapons, armour: ['shield'], wield: ['sword', 'shield'] }));
  await button(page, 'Take dagger from Captain').click();
  await button(page, 'Take Shield from Captain').click();
  await showsOddsOf(page, melee({ weapons, wield: ['sword'] }));
  await button(page, 'Take sword from Captain').click();
  await showsOddsOf(page, melee({ weapons: ['club'] }));
});

pageTest('a roster’s edits can be undone, a typed word at a time', async (page) => {
  await open(page, melee());
  await button(page, 'Keep Watch as a roster').click();
  await hasStored(page, 'roster', ['Watch']);
  const kept = async () => (await storedRecords(page)).find(({ name }) => name === 'Watch')?.text;
  const before = await kept();
  await view(page, 'Rosters');
  await page.getByLabel('Name of the roster').pressSequentially('Night ');
  await button(page, 'Take sword from Captain').click();
  await button(page, 'Remove Captain').click();
  await says(page.locator('.roster'), '0 fighters');
  await button(page, 'Keep Rats').click();
  await region(page, 'Rats').waitFor();
  const edited = region(page, /Watch/);
  for (let i = 0; i < 3; i++) await button(edited, 'Undo').click();
  await eventually(async () => assert.equal(await kept(), before));
  await button(edited, 'Redo').click();
  await region(page, /Night/).waitFor();
});

pageTest('a link, even when it is edited, never overwrites one’s own scenario', async (page) => {
  await open(page, melee());
  await page.getByLabel('T of Captain').fill('5');
  await hasStored(page, 'scenario', ['Watch against Rats']);
  const other = await page.context().newPage();
  await open(other, duel());
  const fresh = await page.context().newPage();
  await fresh.goto(PAGE);
  await showsOddsOf(fresh, melee({ profile: 'WS4 T5' }));

  await other.getByLabel('W of Goblin').fill('9');
  await hasStored(page, 'scenario', ['Party against Ambush', 'Watch against Rats']);
  await page.reload();
  await showsOddsOf(page, melee({ profile: 'WS4 T5' }));
  await button(other, 'Scenarios').click();
  await button(other, /^Watch against Rats/).click();
  await showsOddsOf(other, melee({ profile: 'WS4 T5' }));
});

pageTest(
  'a side that is kept and fielded again has the same odds, and Keep asks before it replaces',
  async (page) => {
    const [watch, rats] = melee({ weapons: ['dagger', 'halberd'] }, { count: 2 }).sides;
    const scenario = { ...melee(), sides: [{ ...watch, orders: { target: 'random' } }, rats] };
    const keep = () => button(page, 'Keep Watch as a roster').click();
    await open(page, scenario, 2);
    await keep();
    await button(page, 'Remove Captain').click();
    await region(page, 'Watch').getByLabel('Whom they attack').selectOption('first');
    await button(page, 'Choose or paste a roster for Watch').click();
    await button(region(page, 'Your rosters'), 'Watch').click();
    await showsOddsOf(page, scenario, '--rounds=2');
    assert.equal(await region(page, 'Watch').getByLabel('Whom they attack').inputValue(), 'random');

    for (const [wounds, choice] of [
      ['2', 'Update it'],
      ['3', 'Keep both'],
    ] as const) {
      await page.getByLabel('W of Captain').fill(wounds);
      await keep();
      await button(page, choice).click();
    }
    await hasStored(page, 'roster', ['Watch', 'Watch II']);
    assert.match(
      (await storedRecords(page)).find(({ name }) => name === 'Watch')?.text ?? '',
      /"W":2/,
    );

    await view(page, 'Rosters');
    const kept = region(page, 'Watch');
    for (const wounds of ['1', '2']) {
      await button(kept, /^Back to how it was/).click();
      await eventually(async () => {
        const { text = '' } =
          (await storedRecords(page)).find(({ name }) => name === 'Watch') ?? {};
        assert.equal(text.includes('"W":2'), wounds === '2');
      });
      await page.reload();
      await eventually(async () =>
        assert.equal(await kept.getByLabel('W of Captain').inputValue(), wounds),
      );
    }
  },
);

pageTest(
  'rosters that are pasted on a fresh page meet as they do at the command line',
  async (page) => {
    const files = [sample('sheet.csv'), sample('loose.yml')];
    await page.goto(PAGE);
    await page.getByLabel('Fought to').selectOption('Round 3');
    for (const [i, side] of ['Witch Hunters', 'Skaven'].entries())
      await paste(page, side, readFileSync(files[i] ?? '', 'utf8'));
    const { fighters, sides } = fray(['odds', ...files, '--seed=1', '--rounds=3']) as Odds;
    const here = await showsOddsOf(page, await scenarioIn(page), '--rounds=3');
    assert.deepEqual(
      here.fighters.map(({ out }) => out),
      fighters.map(({ out }) => out),
    );
    assert.deepEqual(
      await winsShown(page),
      sides.map(({ win }) => win),
    );

    await page.getByLabel('Game').selectOption('wfrp2e');
    await paste(page, 'Party', readFileSync(sample('three-rows.txt'), 'utf8'));
    assert.notEqual((example('duel') as { rules: unknown }).rules, 'house');
    await eventually(async () => assert.equal((await scenarioIn(page)).rules, 'house'));
  },
);

pageTest(
  'empty sides take a paste, and a recruit is new and uses what he is given',
  async (page) => {
    await open(page, melee());
    for (const name of ['Captain', 'Rat']) await button(page, `Remove ${name}`).click();
    await paste(page, 'Rats', stringify({ game: 'mordheim', ...melee().sides[1] }));
    await button(region(page, 'Watch'), 'Fighter').click();
    await give(page, 'weapons', 'Recruit', 'halberd');
    await showsOddsOf(page, melee({ name: 'Recruit', profile: 'WS3', weapons: ['halberd'] }));
    assert.equal(await page.getByLabel('WS of Recruit').inputValue(), '3');
  },
);

pageTest(
  'whatever a file has set is shown and can be cleared, and an error names its fighter',
  async (page) => {
    await open(page, melee({}, { profile: 'M2D6', status: 'stunned', orders: { defence: [] } }));
    assert.equal(await page.getByLabel('M of Rat').getAttribute('placeholder'), '2D6');
    await says(button(page, 'Clear the defence of Rat'), 'defence: none');
    await button(page, 'Clear the status of Rat').click();
    await showsOddsOf(page, melee());
    await page.getByLabel('T of Rat').fill('99');
    await says(region(page, 'Rats').getByRole('alert'), /^Rat: /);
  },
);

pageTest(
  'a double tap acts once',
  async (page) => {
    const twice = async (name: string | RegExp) => {
      await rested(page);
      await button(page, name).scrollIntoViewIfNeeded();
      const { x, y } = (await button(page, name).boundingBox()) ?? { x: 0, y: 0 };
      await page.touchscreen.tap(x + 12, y + 12);
      await page.touchscreen.tap(x + 12, y + 12);
      await page.clock.runFor(1000);
      await page.clock.resume();
    };
    // The page's clock is held, as a slow machine could not tap again in time.
    const hold = async () => {
      await rested(page);
      await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 5000);
    };
    await page.clock.install();
    await page.goto(linkTo(melee({}, { weapons: ['club', 'club', 'club'] })));
    await button(page, 'Take sword from Captain').waitFor();
    await hold();
    await twice(/^Add a side$/);
    await eventually(async () => assert.equal((await scenarioIn(page)).sides.length, 3));
    await hold();
    await twice('Club rules');
    await page.getByRole('dialog').waitFor();
    await page.keyboard.press('Escape');

    await beginFight(page, duel());
    await hold();
    await twice(/^Aim/);
    await says(page.locator('.card[aria-current]'), /Warden.*1 half action/);
    assert.equal(await page.locator('.log li', { hasText: 'Warden aims' }).count(), 1);
  },
  { hasTouch: true },
);
