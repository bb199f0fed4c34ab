// One evening on a phone: from a new warband, through a battle and its aftermath, to the next.
import assert from 'node:assert/strict';
import type { Page } from 'playwright-core';
import type { Shown } from '../src/fight/shown';
import type { Roster } from '../src/muster/scenario';
import {
  PAGE,
  answer,
  beginFight,
  button,
  command,
  eventually,
  fileOf,
  fray,
  keptRosters,
  open,
  pageTest,
  recorded,
  region,
  says,
  scenarioIn,
  view,
} from './support';

const PHONE = { viewport: { width: 360, height: 640 } };

const RATS = { name: 'Rats', fighters: [{ name: 'Rat', count: 3, hero: false }] };
const against = (side: object) => ({ game: 'mordheim', table: 'physical', sides: [side, RATS] });

const question = (page: Page) => region(page, 'The question');

const choose = (page: Page, name: string | RegExp) =>
  recorded(page, () => button(question(page), name).first().click());

async function amend(page: Page, side: string, answers: Record<string, string>): Promise<void> {
  const form = page.locator('details', { hasText: `Add a find or a reward for ${side}` });
  if ((await form.getAttribute('open')) === null) await form.locator('summary').click();
  await answer(form, answers);
  await recorded(page, () => button(form, 'Add it').click());
}

async function buildReiklanders(page: Page): Promise<void> {
  await view(page, 'Rosters');
  await button(page, 'Build a warband').click();
  await button(page, /^Reiklanders/).click();
  for (const type of ['Champion', 'Warrior']) {
    await button(page, 'Hire a fighter out of a list').click();
    await button(page.getByRole('dialog'), new RegExp(`^${type} \\d+ gc`)).click();
  }
  await says(page.locator('.roster > header'), '380 gc left');
  await button(page, /In place of Ours/).click();
  await eventually(async () =>
    assert.equal((await scenarioIn(page)).sides[0]?.name, 'Reiklanders'),
  );
}

async function enterTheBattle(page: Page): Promise<void> {
  await view(page, 'Fight');
  await page.getByRole('radio', { name: 'We roll' }).check();
  await button(page, 'We have played it').click();
  for (const name of ['Champion', 'Rat 1']) await button(page.getByRole('dialog'), name).click();
  await answer(page.getByRole('dialog'), { 'Rat 1 fell to': 'Mercenary Captain' });
  await button(page, 'On to the injuries').click();
}

async function rollOurOwn(page: Page, ...faces: number[]): Promise<void> {
  const revision = () => page.locator('.stage').getAttribute('data-revision');
  const before = await revision();
  for (const face of faces) await button(question(page), String(face)).click();
  await eventually(async () => assert.notEqual(await revision(), before));
}

pageTest(
  'a warband is built, fights, is hurt, learns and trades, and meets its next battle so',
  async (page) => {
    await open(page, against({ name: 'Ours', fighters: [{ name: 'Nobody' }] }));
    await buildReiklanders(page);
    await enterTheBattle(page);
    await rollOurOwn(page, 2, 2);
    await says(page.getByRole('log', { name: 'Just now' }), 'Champion rolls 22: leg wound');
    await rollOurOwn(page, 6);
    await rollOurOwn(page, 5);
    await rollOurOwn(page, 2);

    await page.getByRole('radio', { name: 'Fray rolls' }).check();
    await page.getByLabel('Typed dice').fill('advance=1 2');
    await amend(page, 'Reiklanders', { For: 'Mercenary Captain', 'Amount or name': '1' });
    const advice = page.getByRole('group', { name: 'Advice' });
    await says(advice, /Mercenary Captain beats Rat .*exact/);
    await recorded(page, () => advice.getByRole('button').first().click());

    await choose(page, /^Sell 2 for 60 gc/);
    await says(question(page), 'Reiklanders have 440 gc');
    await answer(question(page), { 'Who deals': 'Champion' });
    await choose(page, /^Buy helmet 10 gc/);
    await amend(page, 'Reiklanders', { For: '', 'Amount or name': '-5' });
    await choose(page, /^Done/);
    await command(page, 'auto all');
    await says(question(page), 'Reiklanders: 3 warriors, 425 gc');

    const keeping = question(page).getByRole('group', { name: 'Reiklanders' });
    await says(keeping, 'Not kept yet');
    await button(page, 'Keep Reiklanders for the next battle').click();
    await says(keeping, 'Kept under Rosters');
    const exported = fray(['export', await fileOf(page), '--side=Reiklanders', '--warband']);
    await eventually(async () => assert.deepEqual(await keptRosters(page), [exported]));
    const [captain, champion] = (exported as Roster).fighters;
    assert.equal(captain?.experience, 24);
    assert.deepEqual([champion?.injuries, champion?.armour], [['leg wound'], ['helmet']]);
    await button(page, 'Keep Reiklanders for the next battle').click();
    await says(page.getByRole('alert'), 'have had this battle already');
    await amend(page, 'Reiklanders', { 'Amount or name': '25' });
    await says(keeping, 'keep it again');
    await button(page, 'Keep Reiklanders for the next battle').click();
    await button(page, 'Replace it').click();
    await says(keeping, 'Kept under Rosters');

    await view(page, 'Another fight');
    await button(page, 'Begin the fight').click();
    await command(page, 'gm end Rats wins; aftermath');
    const next = fray(['show', await fileOf(page)]) as Shown;
    const { gold, battles } = next.post_battle?.warbands[0] ?? {};
    assert.deepEqual([gold, (battles as unknown[]).length], [450, 2]);

    await page.goto(`${PAGE}#rosters`);
    await button(page, /^Back to how it was/).click();
    await says(page.locator('.roster > header'), '425 gc in hand');
  },
  PHONE,
);

pageTest('a captor names his own ransom', async (page) => {
  await beginFight(page, against({ name: 'Watch', gold: 50, fighters: [{ name: 'Karl' }] }));
  await page.getByLabel('Typed dice').fill('6,1');
  await command(page, 'gm out Karl by Rat 1; aftermath');
  await question(page).getByLabel('The ransom, in gold').fill('20');
  await choose(page, 'Take the ransom');
  const { post_battle: books } = fray(['show', await fileOf(page)]) as Shown;
  assert.deepEqual(
    books?.warbands.map(({ gold }) => gold),
    [30, 20],
  );
});

pageTest(
  'a warband is picked in the lobby, is told what a rout saves, and reads its injuries first',
  async (page) => {
    await open(page, against({ name: 'Ours', charges: true, fighters: [{ name: 'Nobody' }] }));
    await view(page, 'Fight');
    assert.ok(((await page.locator('.begin').boundingBox())?.height ?? 99) < 70);
    await button(page, 'Choose or paste a roster for Ours').click();
    await button(page.getByRole('dialog'), 'Reiklanders').click();
    await says(page.locator('.opponents'), '4 × Marksman');
    await button(page, 'Begin the fight').click();
    await command(page, 'gm out Champion 1; gm out Champion 2; gm out Marksman 1');
    await button(page, 'Rout').click();
    await says(page.getByRole('dialog'), 'one who falls dies 14%');
    await button(page, 'Fight on').click();
    await button(question(page), 'Rout').click();
    await recorded(page, () => button(page.getByRole('dialog'), 'Rout').click());
    await choose(page, 'Injuries, experience and income');
    const injury = page.getByRole('log', { name: 'Just now' }).getByText(/^Champion 1 rolls/);
    const top = (await injury.first().boundingBox())?.y ?? -1;
    assert.ok(top > 0 && top < PHONE.viewport.height, `the first injury is at ${top}`);
  },
  PHONE,
);
