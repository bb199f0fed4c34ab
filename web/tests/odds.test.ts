// The Odds view gives the command line's numbers, and follows every edit.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { parse } from 'yaml';
import type { Matchups, Upgrades } from '../src/engine/results';
import { percent, points, sampled } from '../src/parts/format';
import { duel, melee, meleeOnATable } from './scenarios';
import {
  PAGE,
  button,
  clipboard,
  eventually,
  example,
  fray,
  linkTo,
  pageTest,
  region,
  says,
  showsOddsOf,
  winsShown,
} from './support';

interface Case {
  name: string;
  scenario: object;
  rounds?: number;
  expect: { win: number[] };
}

for (const game of ['mordheim', 'wfrp2e'])
  pageTest(
    `the reference cases of ${game} give the same odds as at the command line`,
    async (page) => {
      const cases = parse(readFileSync(`tests/reference/${game}.yaml`, 'utf8')) as Case[];
      assert.ok(cases.length > 30);
      await page.goto(PAGE);
      for (const { name, scenario, rounds, expect } of cases) {
        await page.evaluate((link) => location.assign(link), linkTo(scenario, rounds));
        const odds = await showsOddsOf(page, scenario, ...(rounds ? [`--rounds=${rounds}`] : []));
        odds.sides.forEach((side, i) =>
          assert.ok(Math.abs(side.win - (expect.win[i] ?? NaN)) < 1e-9, name),
        );
      }
    },
  );

pageTest('it opens on a working example', async (page) => {
  await page.goto(PAGE);
  const odds = await showsOddsOf(page, example('alley'));
  await says(page.locator('.outcome'), 'Exact');
  await says(region(page, 'How long it lasts'), `round ${odds.rounds.mean?.toFixed(1) ?? ''}`);
  for (const { name, out } of odds.fighters)
    await says(region(page, 'Who falls').getByRole('row', { name }), percent(Number(out), 0));
});

pageTest('the odds follow the pickers, and undo takes an edit back', async (page) => {
  await page.goto(linkTo(melee()));
  await page.getByLabel('T of Captain').fill('5');
  await showsOddsOf(page, melee({ profile: 'WS4 T5' }));
  await button(page, 'Add to the armour of Rat').click();
  await button(page, /^Heavy armour 50 gc/).click();
  await showsOddsOf(page, melee({ profile: 'WS4 T5' }, { armour: ['heavy armour'] }));
  await says(region(page, 'Rats').locator('header'), '53 gc');
  await button(page, 'Undo').click();
  await showsOddsOf(page, melee({ profile: 'WS4 T5' }));
  await button(page, 'Switches').click();
  await page.getByLabel('Parry', { exact: true }).selectOption('beat roll');
  await showsOddsOf(page, melee({ profile: 'WS4 T5' }), '--set', 'parry=beat roll');
});

pageTest('a changed Strength changes its bonus', async (page) => {
  await page.goto(linkTo(duel()));
  await page.getByLabel('S of Goblin', { exact: true }).fill('55');
  await showsOddsOf(page, duel({}, { profile: 'WS25 S55 T30 Ag25 W8' }));
  assert.equal(await page.getByLabel('SB of Goblin').inputValue(), '5');
});

pageTest('a WFRP fighter’s turn is picked into his orders', async (page) => {
  await page.goto(linkTo(duel()));
  await button(page, 'Add to the orders of Warden').click();
  await button(page, /^All out attack/).click();
  await showsOddsOf(page, duel({ orders: { turn: ['all out attack'] } }));
});

pageTest('house beside book, the heat map and the upgrades are the engine’s', async (page) => {
  await page.goto(linkTo(melee()));
  await page.getByRole('radio', { name: 'Book' }).check();
  const book = await showsOddsOf(page, melee(), '--rules', 'book');
  await page.getByRole('radio', { name: 'House' }).check();
  await says(page.locator('.preset', { hasText: 'Book' }), percent(book.sides[0]?.win ?? NaN));

  const [duels] = (fray(['matchups', '-'], melee()) as Matchups).matchups;
  await region(page, 'Man to man').getByRole('radio', { name: 'Rats' }).check();
  await says(page.locator('.heat td'), percent(duels?.b_charges.b ?? NaN, 0));

  const [, best] = (fray(['compare', '-', '--upgrades', 'Captain'], melee()) as Upgrades).rows;
  await says(page.locator('.ranking tbody tr').first(), points(best?.change ?? NaN));
  await button(page, `Take ${best?.vary.upgrade ?? ''}`).click();
  await eventually(async () => assert.equal((await winsShown(page))[0], best?.win));
});

pageTest('upgrades can be ranked in a duel out of a larger fight', async (page) => {
  const [, best] = (fray(['compare', '-', '--upgrades', 'Captain'], melee()) as Upgrades).rows;
  await page.goto(linkTo(melee({}, { count: 2 })));
  await page.getByLabel('In', { exact: true }).selectOption('Rat');
  await says(
    page.locator('.upgrades .contents:not(.stale) tbody tr').first(),
    points(best?.change ?? NaN),
  );
});

pageTest('a copied link opens the same scenario in another tab', async (page) => {
  await page.goto(linkTo(melee()));
  await page.getByLabel('W of Rat').fill('2');
  await page.getByLabel('Fought to').selectOption('Round 3');
  await button(page, 'Copy link').click();
  await says(page.getByRole('status'), 'copied');
  const link = await clipboard(page);
  await page.getByLabel('W of Rat').fill('3');
  const other = await page.context().newPage();
  await other.goto(link);
  await showsOddsOf(other, melee({}, { profile: 'W2' }), '--rounds=3');
});

pageTest('a margin can be narrowed, with progress, until an edit ends the worker', async (page) => {
  let ended = 0;
  page.on('worker', (worker) => worker.on('close', () => ended++));
  await page.goto(linkTo(meleeOnATable));
  const { trials = 0 } = await showsOddsOf(page, meleeOnATable);
  await button(page, 'Narrow the margin').click();
  await showsOddsOf(page, meleeOnATable, '--simulate', `${25 * trials}`);
  await button(page, 'Narrow the margin').click();
  await page.locator('.outcome [role=progressbar][aria-valuenow]').waitFor({ state: 'attached' });
  await page.evaluate((link) => location.assign(link), linkTo(duel()));
  await showsOddsOf(page, duel());
  await eventually(() => assert.ok(ended > 0));
});

pageTest('an edit that cannot stand says why, and shows no odds as current', async (page) => {
  await page.goto(linkTo(melee()));
  await showsOddsOf(page, melee());
  await region(page, 'Rats').getByLabel('Number').fill('500');
  await says(page.getByRole('alert'), 'limit of 200 fighters');
  await eventually(async () => assert.deepEqual(await winsShown(page), []));
});

test('a simulated chance is never a certainty, and a rough one is marked', () => {
  const shown = [sampled(0, 20), sampled(1, 2000), sampled(0.45, 20), sampled(0.45, 2000)];
  assert.deepEqual(shown, ['<5%', '>99.9%', '~45%', '45.0%']);
  assert.equal(sampled(1, undefined), '100%');
});
