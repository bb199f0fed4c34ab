// Real miniatures on one phone: how many taps a turn takes, and that none of them needs a scroll.
import assert from 'node:assert/strict';
import type { Locator, Page } from 'playwright-core';
import type { Shown } from '../src/fight/shown';
import {
  PAGE,
  beginFight,
  button,
  fileOf,
  fray,
  pageTest,
  recorded,
  region,
  rule,
  says,
} from './support';

const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true };

const one = (name: string, ...weapons: string[]) => ({ name, weapons });

/** Twelve a side. With a rout test out of the way, the next turn opens on a question. */
const CLUB_NIGHT = {
  game: 'mordheim',
  table: 'physical',
  sides: [
    {
      name: 'Reiklanders',
      charges: true,
      fighters: [
        { ...one('Captain', 'sword', 'dagger'), profile: 'WS4 I4 Ld8', skills: ['leader'] },
        { ...one('Champion', 'axe', 'dagger'), profile: 'WS4', count: 2 },
        { ...one('Youngblood', 'club'), count: 2 },
        { ...one('Warrior', 'spear'), count: 3 },
        { ...one('Marksman', 'bow'), count: 4 },
      ],
    },
    {
      name: 'Cultists',
      fighters: [
        { ...one('Magister', 'sword', 'dagger'), armour: ['light armour', 'helmet'] },
        { ...one('Darksoul', 'flail'), profile: 'S4', count: 3 },
        { ...one('Brother', 'club', 'dagger'), count: 8 },
      ],
    },
  ],
};

/** Whether all of it is on the screen, with nothing over it and no box scrolled past it. */
function isInSight(element: Element): boolean {
  const { left, right, top, bottom } = element.getBoundingClientRect();
  const shows = (y: number) => element.contains(document.elementFromPoint((left + right) / 2, y));
  return scrollY === 0 && left >= 0 && right <= innerWidth && shows(top + 2) && shows(bottom - 2);
}

class Table {
  taps = 0;
  constructor(readonly page: Page) {}

  async expectInSight(...all: Locator[]): Promise<void> {
    await this.page.locator('html:not(.resting)').waitFor();
    for (const what of all)
      assert.ok(await what.evaluate(isInSight), `${what.toString()} is out of sight`);
  }

  /** A tap that only picks. The question, the news and Undo are in sight at every tap. */
  async pick(name: string | RegExp, within = this.page.locator('.stage')): Promise<void> {
    const { page } = this;
    const control = button(within, name).first();
    await this.expectInSight(
      control,
      page.locator('.prompt'),
      page.getByRole('log'),
      button(page, 'Undo'),
    );
    this.taps++;
    await control.tap();
  }

  /** A tap that plays. */
  async play(name: string | RegExp, within?: Locator): Promise<void> {
    const before = await this.page.locator('.stage').getAttribute('data-revision');
    await this.pick(name, within);
    await this.page.locator(`.stage:not([data-revision="${before ?? ''}"])`).waitFor();
  }

  async pickUnlessPicked(name: string): Promise<void> {
    const chip = button(this.page.locator('.lineups'), model(name));
    if ((await chip.getAttribute('aria-pressed')) !== 'true') await this.pick(model(name));
  }

  async chargeAndClimb(): Promise<void> {
    for (const [who, whom] of [
      ['Champion 2', 'Darksoul 1'],
      ['Captain', 'Magister'],
      ['Warrior 3', 'Brother 8'],
    ] as const) {
      await this.pickUnlessPicked(who);
      await this.play(model(whom));
    }
    for (const name of [model('Youngblood 2'), 'Climb…', 'Standard', '3']) await this.pick(name);
    await this.play('Declare it');
  }

  async shoot(then: (shot: number) => Promise<void>): Promise<void> {
    await this.play('End the movement');
    for (const [shot, shooter] of [3, 1, 4, 2].entries()) {
      await this.pickUnlessPicked(`Marksman ${shooter}`);
      await this.play(model(`Brother ${shot + 1}`));
      await then(shot);
    }
  }
}

const model = (name: string) => new RegExp(`^${name}( |$)`);

async function expectWholeTurn(page: Page): Promise<Shown> {
  const file = await fileOf(page);
  const { events } = fray(['log', file]) as { events: { kind: string }[] };
  const count = (kind: string) => events.filter((event) => event.kind === kind).length;
  assert.deepEqual(['charge', 'shoot', 'climb', 'combat'].map(count), [3, 4, 1, 3]);
  const shown = fray(['show', file]) as Shown;
  assert.equal(shown.active, 'Cultists');
  return shown;
}

pageTest(
  'at the table, a turn takes 25 taps at most with Fray rolling',
  async (page) => {
    const table = new Table(page);
    await beginFight(page, CLUB_NIGHT);
    await table.chargeAndClimb();
    await table.shoot(() => Promise.resolve());
    for (let combat = 0; combat < 3; combat++) {
      await table.expectInSight(page.locator('.combat-card'));
      await table.play('Fray rolls it');
    }
    await expectWholeTurn(page);
    assert.ok(table.taps <= 25, `it took ${table.taps} taps`);
  },
  PHONE,
);

pageTest(
  'at the table, a turn takes 35 taps at most with results tapped in',
  async (page) => {
    const table = new Table(page);
    await page.goto(PAGE);
    await page.evaluate(() => localStorage.setItem('fray.dice', 'results'));
    await page.reload();
    await beginFight(page, CLUB_NIGHT);
    await table.chargeAndClimb();
    await table.play('2');
    await table.shoot((shot) => table.play(['Nobody falls', 'Stunned'][shot % 2] ?? ''));
    for (const [victim, harm] of [
      ['Magister', 'Out'],
      ['Champion 2', 'Knocked down'],
      ['Brother 8', 'Stunned'],
    ] as const) {
      await table.play('Tap in results');
      await table.play(harm, page.getByRole('group', { name: `What became of ${victim}` }));
      await table.play('Done');
    }
    const { fighters } = await expectWholeTurn(page);
    assert.equal(fighters.find(({ name }) => name === 'Magister')?.status, 'out');
    assert.ok(table.taps <= 35, `it took ${table.taps} taps`);
  },
  PHONE,
);

pageTest(
  'at the table, a group acts at once, and dice go in by the handful',
  async (page) => {
    const table = new Table(page);
    const question = region(page, 'The question');
    const [first, second] = CLUB_NIGHT.sides;
    const ghoul = { name: 'Ghoul', skills: ['fear'] };
    await beginFight(page, { ...CLUB_NIGHT, sides: [first, { ...second, fighters: [ghoul] }] });
    await page.getByRole('radio', { name: 'We roll' }).check();
    await page.evaluate(() => scrollTo(0, 0));
    for (const name of [model('Champion 1'), model('Champion 1'), 'All 2']) await table.pick(name);
    await table.play(model('Ghoul'));
    for (const who of ['Champion 1', 'Champion 2']) {
      await says(question, `${who} rolls 2d6`);
      await table.pick('2');
      await table.play('3');
    }
    await table.play('End the movement');
    await says(page.locator('.combat-card'), /Champion 1.*1 × axe at Ghoul hit 3\+/);
    await table.pick('Why');
    await says(page.locator('.combat-card'), 'WS4 against WS3');
    await table.play('Blow by blow');
    await says(question, /Champion 1 rolls 2 dice to hit.*Ghoul, axe.*Ghoul, dagger/);
    await table.pick('1');
    await table.play('1');
    await says(question, 'Champion 2 rolls 2 dice to hit');
  },
  PHONE,
);

pageTest('at the table, a charge at one who is higher up asks how he climbs', async (page) => {
  await beginFight(page, CLUB_NIGHT);
  assert.equal(await page.getByText(/^Hint$|Show the odds/).count(), 0);
  await rule(page, { Change: 'Say how high he stands', Fighter: 'Magister', Inches: '5' });
  await page.locator('.card', { hasText: 'Magister' }).click();
  assert.ok(await button(page, 'Give the mode').isDisabled());
  await button(page, 'Reckless').click();
  await recorded(page, () => button(page, 'Declare it').click());
  await says(page.locator('.log'), 'Captain declares a Reckless climb of 5"');
});
