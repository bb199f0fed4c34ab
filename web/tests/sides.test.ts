// Two to eight sides, and teams: in the muster, the odds and a fight.
import assert from 'node:assert/strict';
import type { Matchups, Upgrades } from '../src/engine/results';
import type { Shown } from '../src/fight/shown';
import { percent, points } from '../src/parts/format';
import { duel, duelOnAMap, manySides, melee, threeWays } from './scenarios';
import {
  answer,
  beginFight,
  button,
  clipboard,
  eventually,
  fileOf,
  fray,
  open,
  pageTest,
  recorded,
  region,
  rule,
  says,
  scenarioIn,
  showsOddsOf,
} from './support';

const withTeams = <T extends { sides: object[] }>(
  scenario: T,
  ...teams: (string | undefined)[]
) => ({
  ...scenario,
  sides: scenario.sides.map((side, i) => ({ ...side, team: teams[i] })),
});

pageTest('a side is added, allied, joined and removed, and the odds follow', async (page) => {
  const [watch, rats] = melee().sides;
  const three = {
    ...melee(),
    sides: [watch ?? {}, rats ?? {}, { name: 'Side 3', fighters: [{ name: 'Recruit' }] }],
  };
  await open(page, melee());
  await button(page, 'Add a side').click();
  await showsOddsOf(page, three);
  await region(page, 'Side 3').getByLabel('Allied with').selectOption('Rats');
  await showsOddsOf(page, withTeams(three, undefined, 'Allies', 'Allies'));
  await says(page.locator('.verdict p'), 'Rats and Side 3');
  await region(page, 'Side 3').getByLabel('Fights for').selectOption('Watch');
  await button(page, 'Remove the side Side 3').click();
  const joined = { ...watch, fighters: [...(watch?.fighters ?? []), { name: 'Recruit' }] };
  await showsOddsOf(page, { ...melee(), sides: [joined, rats] });
});

pageTest('among three sides, duels and upgrades are against any enemy', async (page) => {
  await open(page, threeWays, 1);
  const [duels] = (
    fray(['matchups', '-', '--side=Rats', '--side=Orcs'], threeWays) as { pairs: Matchups[] }
  ).pairs;
  await page.getByLabel('Between').selectOption('Rats and Orcs');
  await says(
    page.locator('.heat', { hasText: /Boss.*Rat/ }),
    percent(duels?.matchups[0]?.a_charges.a ?? NaN, 0),
  );

  const pair = { ...threeWays, sides: threeWays.sides.slice(1) };
  const [, best] = (fray(['compare', '-', '--upgrades=Boss', '--rounds=1'], pair) as Upgrades).rows;
  await answer(region(page, 'What to buy next'), { For: 'Boss', In: 'Rat' });
  await says(
    page.locator('.upgrades .contents:not(.stale) tbody tr').first(),
    points(best?.change ?? NaN),
  );
});

for (const colorScheme of ['light', 'dark'] as const)
  pageTest(
    `eight sides have eight colours and shapes, legible in the ${colorScheme}`,
    async (page) => {
      await open(page, manySides('mordheim', 8), 1);
      assert.ok(await button(page, 'Add a side').isDisabled());
      const marks = await page.locator('.wing > header .arms').evaluateAll((all) =>
        all.map((arms) => ({
          colour: getComputedStyle(arms).fill,
          paper: getComputedStyle(arms.closest('.panel') ?? arms).backgroundColor,
          shape: arms.firstElementChild?.getAttribute('d'),
        })),
      );
      const channels = (colour: string) => (colour.match(/\d+/g) ?? []).map(Number);
      const luminance = (colour: string) => {
        const [r = 0, g = 0, b = 0] = channels(colour).map(
          (c) => ((c / 255 + 0.055) / 1.055) ** 2.4,
        );
        return 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05;
      };
      assert.equal(new Set(marks.map(({ shape }) => shape)).size, 8);
      for (const [i, { colour, paper }] of marks.entries()) {
        const ratio = luminance(colour) / luminance(paper);
        assert.ok(Math.max(ratio, 1 / ratio) >= 4.5, `${colour} on ${paper}`);
        for (const other of marks.slice(0, i)) {
          const apart = channels(colour).map((c, j) => c - (channels(other.colour)[j] ?? 0));
          assert.ok(Math.hypot(...apart) > 45, `${colour} beside ${other.colour}`);
        }
      }
    },
    { colorScheme },
  );

pageTest('many sides in teams fight on every kind of ground', async (page) => {
  const grounds = {
    mordheim: [{}, { distance: 12 }, { table: 'ruins' }, { table: 'physical' }],
    wfrp2e: [
      {},
      { distance: 12 },
      { map: 'mind', distance: 12 },
      { map: '..........\n'.repeat(10) },
    ],
  };
  for (const [game, kinds] of Object.entries(grounds))
    for (const ground of kinds) {
      const scenario = { ...withTeams(manySides(game, 5), 'North', 'North'), ...ground };
      await open(page, scenario, 1);
      if (!('table' in ground)) await showsOddsOf(page, scenario, '--rounds=1');
      await button(page, 'Fight').click();
      await button(page, 'Begin the fight').click();
      for (const [i, { name }] of scenario.sides.entries()) {
        await says(page.locator(`.card.side-${i}`), name);
        if (await page.locator('.board').count()) await page.locator(`.piece.side-${i}`).waitFor();
      }
      await says(page.locator('.key, .warbands header'), /Band A.*North.*Band B.*North/);
    }
});

pageTest('a side joins in mid-fight, a fighter changes sides, and a team wins', async (page) => {
  await beginFight(page, duelOnAMap);
  const bring = async (text: string) => {
    await button(page, 'GM').click();
    await page.getByLabel('Change', { exact: true }).selectOption('Bring in newcomers');
    await button(page, 'Choose them…').click();
    await page.getByLabel('A roster, stat blocks or a scenario').fill(text);
    await button(page, 'Read it').click();
    await eventually(async () => assert.equal(await page.getByRole('dialog').count(), 1));
  };
  const roster = (name: string, fighter: string) =>
    JSON.stringify({
      game: 'wfrp2e',
      name,
      fighters: [{ name: fighter, profile: 'WS30 S30 T30 Ag30 W9' }],
    });
  await bring(roster('Toll Men', 'Keeper'));
  await rule(page, { 'Allied with': 'Party' });
  await page.locator('.piece.side-2').waitFor();
  await bring(roster('More', 'Old Tom'));
  await rule(page, { 'They join': 'Toll Men' });
  await says(page.locator('.card.side-2'), 'Old Tom');

  await rule(page, {
    Change: 'Move him to another side',
    Fighter: 'Keeper',
    'Name of the side': 'Rebels',
  });
  await says(page.locator('.card.side-3'), 'Keeper');
  await rule(page, { Change: 'Say who is allied', Side: 'Rebels', 'Allied with': 'Party' });
  await rule(page, { Change: 'Move him to another side', Fighter: 'Goblin', To: 'Party' });
  const { winners } = fray(['show', await fileOf(page)]) as Shown;
  assert.deepEqual(winners, ['Party', 'Toll Men', 'Rebels']);
  assert.equal(await page.locator('.victors .arms').count(), 3);
});

pageTest('a post hides the numbers of just those sides that are ticked', async (page) => {
  await beginFight(page, manySides('wfrp2e', 3));
  await recorded(page, () => button(page, 'Follow orders').click());
  const tick = (side: string) => page.getByLabel(`Hide the numbers of ${side}`);
  await recorded(page, () => tick('Band A').check());
  await recorded(page, () => tick('Band B').uncheck());
  await page.reload();
  await button(page, 'Copy as BBCode').click();
  await says(page.getByRole('status'), 'copied');
  const post = await clipboard(page);
  const flags = ['--format=bbcode', '--hide=Band A', '--hide=Band C'];
  assert.equal(post, (fray(['log', await fileOf(page), ...flags]) as { text: string }).text);
  assert.deepEqual(post.match(/Band .(?=\): Wounds)/g), ['Band B']);
});

pageTest('an order to attack a fighter follows his name, and leaves with him', async (page) => {
  await open(page, duel());
  await region(page, 'Party').getByLabel('Whom they attack').selectOption('Goblin');
  await region(page, 'Ambush').getByLabel('Name', { exact: true }).fill('Snot');
  const target = async () => (await scenarioIn(page)).sides[0]?.orders?.target;
  await eventually(async () => assert.equal(await target(), 'Snot'));
  await button(page, 'Remove Snot').click();
  await eventually(async () => assert.equal(await target(), undefined));
});
