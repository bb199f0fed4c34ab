// Building a warband from its list, keeping its books through every edit, and printing it.
import assert from 'node:assert/strict';
import type { Locator, Page } from 'playwright-core';
import type { Odds, Reading, Review } from '../src/engine/results';
import type { Roster } from '../src/muster/scenario';
import { sampled } from '../src/parts/format';
import { melee, veterans } from './scenarios';
import {
  PAGE,
  button,
  eventually,
  fileWith,
  fray,
  keep,
  keptRosters,
  open,
  pageTest,
  region,
  says,
  scenarioIn,
  tapBoard,
  view,
} from './support';

function reviewOf(roster: Roster | undefined): Review {
  const [review] = (fray(['check', '-'], roster) as Reading).warbands;
  assert.ok(review);
  return review;
}

async function hire(page: Page, type: string): Promise<void> {
  await button(page, 'Hire a fighter out of a list').click();
  await button(page.getByRole('dialog'), new RegExp(`^${type} \\d+ gc`)).click();
}

const wares = (page: Page, topic: string) =>
  page.locator('.wares', { has: page.getByRole('heading', { name: topic, exact: true }) });

const card = (page: Page, name: string) =>
  page.locator('.fighter', { has: page.locator('summary', { hasText: name }) });

const keeps = (page: Page, roster: object) =>
  eventually(async () => assert.deepEqual(await keptRosters(page), [roster]));

pageTest(
  'a warband is built from its list, with its gold, limits and faults in sight',
  async (page) => {
    const standing = page.locator('.roster > header .standing');
    await page.goto(`${PAGE}#rosters`);
    await button(page, 'Build a warband').click();
    await button(page, /^Cult of the Possessed/).click();
    await says(standing, '430 gc left 1/15 warriors 1/6 heroes 1 fault');
    await says(page.locator('.warnings'), 'at least 3 warriors');

    await hire(page, 'Brethren');
    await card(page, 'Brethren').getByLabel('Number').fill('3');
    await button(page, 'Add to the weapons of Brethren').click();
    await button(wares(page, 'His list allows'), /^Bow 15 gc/).click();
    await says(standing, /^310 gc left 4\/15 warriors 1\/6 heroes $/);
    await says(card(page, 'Brethren').locator('summary'), '120 gc');

    await button(page, 'Add to the weapons of Brethren').click();
    await page.getByLabel('Find').fill('flail');
    await button(wares(page, 'His list does not allow'), /^Flail .*not on his equipment/).click();
    await says(page.locator('.warnings'), 'Brethren: flail: it is not on his equipment list');
    await says(standing, '1 fault');
    await button(page, 'Our club allows this').click();
    await says(standing, /heroes $/);

    await button(page, 'Hire a fighter out of a list').click();
    await says(button(page, /^Magister/), 'You have 1 of 1');
    assert.equal(await button(page, /^Elf Ranger/).count(), 0);
    await button(wares(page, 'Hired swords'), /^Ogre Bodyguard 80 gc/).click();
    await says(standing, '185 gc left 4/15 warriors');
    const { y = -1 } = (await standing.boundingBox()) ?? {};
    assert.ok(y > 0 && (await page.evaluate(() => scrollY)) > 500, 'the gold stays in sight');

    await eventually(async () => {
      const { treasury, rating, is_allowed } = reviewOf((await keptRosters(page))[0]);
      assert.deepEqual([treasury, is_allowed], [185, true]);
      await says(page.locator('.roster > header'), `rating ${rating}`);
    });
    await button(page, 'Undo').click();
    await says(standing, '265 gc left');
  },
  { viewport: { width: 360, height: 640 } },
);

async function showsOddsAgainst(page: Page, own: Locator, name: string, enemy: string) {
  let [roster, wins] = ['', [] as string[]];
  await eventually(async () => {
    const kept = (await keptRosters(page)).find((known) => known.name === name);
    if (JSON.stringify(kept) !== roster) {
      const { sides, trials } = fray(['odds', '-', enemy, '--seed=1'], kept) as Odds;
      [roster, wins] = [JSON.stringify(kept), sides.map(({ win }) => ` ${sampled(win, trials)}`)];
    }
    assert.deepEqual(await own.locator('.trial[aria-busy=false] b').allTextContents(), wins);
  });
  return wins;
}

pageTest('a roster’s odds against a chosen enemy follow each edit of either', async (page) => {
  const band = (name: string, type: string) => ({
    game: 'mordheim',
    name,
    fighters: [{ name: type, type, warband: 'reikland' }],
  });
  const [ours, theirs] = [region(page, 'Ours'), region(page, 'Theirs')];
  const enemyFile = async () =>
    fileWith((await keptRosters(page)).find(({ name }) => name === 'Theirs'));
  await page.goto(`${PAGE}#rosters`);
  await keep(page, band('Ours', 'Champion'));
  await keep(page, band('Theirs', 'Warrior'));
  await ours.getByLabel('Odds against').selectOption({ label: 'Your Theirs' });
  const first = await showsOddsAgainst(page, ours, 'Ours', await enemyFile());
  await ours.getByLabel('W of Champion').fill('3');
  await eventually(async () => assert.match(JSON.stringify(await keptRosters(page)), /"W":3/));
  const second = await showsOddsAgainst(page, ours, 'Ours', await enemyFile());
  await theirs.getByLabel('T of Warrior').fill('6');
  await eventually(async () => assert.match(JSON.stringify(await keptRosters(page)), /"T":6/));
  const third = await showsOddsAgainst(page, ours, 'Ours', await enemyFile());
  assert.equal(new Set([first, second, third].map(String)).size, 3);
  await ours.getByLabel('Odds against').selectOption('undead');
  await showsOddsAgainst(page, ours, 'Ours', 'undead');
});

pageTest('a warband’s books are shown, and outlast edits, fielding and keeping', async (page) => {
  const given = fray(['import', '-'], veterans) as Roster;
  await open(page, melee(), 1);
  await view(page, 'Rosters');
  await keep(page, veterans);
  await says(page.locator('.standing'), '37 gc in hand');
  await says(card(page, 'Champion').locator('summary'), /misses: 2.*injuries: old battle wound/);
  await card(page, 'Warrior').locator('summary').click();
  await says(button(page, 'Clear the raised of Warrior'), 'WS');
  await page.getByText('Treasury, battles and notes').click();
  await says(page.getByRole('list', { name: 'Battles' }), 'Won against Skaven');
  assert.equal(await page.getByLabel('Stash').inputValue(), 'sword, helmet');
  assert.equal(await page.getByLabel('Notes').inputValue(), veterans.notes);
  await page.getByLabel('Gold').fill('40');
  await card(page, 'Captain').getByLabel('Experience').fill('25');
  const fighters = given.fighters.map((entry, i) => (i ? entry : { ...entry, experience: 25 }));
  await keeps(page, { ...given, gold: 40, fighters });

  await button(page, 'In place of Watch').click();
  await says(region(page, 'Who falls'), 'Captain');
  const [before] = await keptRosters(page);
  await button(page, 'Keep Veterans as a roster').click();
  await button(page, 'Update it').click();
  await eventually(async () => {
    const [after] = await keptRosters(page);
    assert.notDeepEqual(after, before);
    assert.deepEqual(reviewOf(after), reviewOf(before));
    const books = ({ battles, notes, fighters: all }: Roster = given) => [
      [battles, notes],
      all.map(({ injuries, misses, raised, learns }) => [injuries, misses, raised, learns]),
    ];
    assert.deepEqual(books(after), books());
  });

  await button(page, 'Choose or paste a roster for Veterans').click();
  await button(region(page, 'Ready warbands'), 'Skaven').click();
  await region(page, 'Skaven').waitFor();
  await eventually(async () => {
    const [side] = (await scenarioIn(page)).sides;
    assert.deepEqual([side?.name, side?.gold, side?.battles], ['Skaven', undefined, undefined]);
  });
});

pageTest('one who misses the battle takes nobody’s place on the table', async (page) => {
  const { game, ...side } = veterans;
  await open(page, { game, sides: [side, melee().sides[1]], table: { size: [24, 24] } }, 1);
  await button(page, 'Lay out the table').click();
  await button(page.getByRole('group', { name: 'Place' }), /Rat$/).click();
  await tapBoard(page, 3, 21);
  await eventually(async () => {
    const placed = (await scenarioIn(page)).sides.flatMap(({ fighters }) => fighters);
    assert.deepEqual(
      placed.flatMap(({ name, at }) => (at ? name : [])),
      ['Rat'],
    );
  });
});

pageTest(
  'a roster prints on one sheet of paper, in black, with nothing else',
  async (page) => {
    const skaven = fray(['import', 'skaven']) as Roster;
    const roster = { ...veterans, fighters: [...veterans.fighters, ...skaven.fighters] };
    await page.addInitScript(() => (window.print = () => void (document.title = 'Printed')));
    await page.goto(`${PAGE}#rosters`);
    await keep(page, roster);
    await page.getByLabel('WS of Captain').fill('6');
    await button(page, 'Print Veterans').click();
    const captain = page.getByRole('row', { name: /^Captain/ });
    await says(captain, 'Mercenary Captain, hero46');
    await button(page, 'Print').click();
    assert.equal(await page.title(), 'Printed');

    await page.emulateMedia({ media: 'print' });
    const printed = await page.locator('body').innerText();
    const names = roster.fighters.map(({ name }) => name);
    for (const text of [...names, 'old battle wound', 'sword; helmet', 'Won against Skaven', '37'])
      assert.ok(printed.includes(text), text);
    assert.doesNotMatch(printed, /Your rosters|Climb|Back up/);
    assert.equal(await captain.evaluate((row) => getComputedStyle(row).color), 'rgb(0, 0, 0)');
    const pdf = (await page.pdf({ format: 'A4' })).toString('latin1');
    assert.equal(pdf.match(/\/Type \/Page\b/g)?.length, 1);
  },
  { colorScheme: 'dark' },
);
