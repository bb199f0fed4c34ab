// The Fight view, against the command line's referee.
import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import type { Page } from 'playwright-core';
import type { Advice } from '../src/engine/results';
import { LETTER_RADIUS, between } from '../src/fight/destinations';
import type { Shown } from '../src/fight/shown';
import type { Roster } from '../src/muster/scenario';
import { percent } from '../src/parts/format';
import { duel, duelOnAMap, melee, meleeOnATable, miniatures } from './scenarios';
import {
  PAGE,
  beginFight,
  button,
  clipboard,
  command,
  example,
  fileOf,
  fray,
  newFile,
  pageTest,
  recorded,
  region,
  rule,
  says,
  tapBoard,
} from './support';

const show = (file: string) => fray(['show', file]) as Shown;
const choose = (page: Page, name: RegExp) =>
  recorded(page, () => button(page, name).first().click());

function begunAtTheCommandLine(scenario: object): string {
  const file = newFile();
  fray(['new', '-', file, '--seed', '7'], scenario);
  return file;
}

const fromTheMenu = (page: Page, name: RegExp) =>
  recorded(page, () => button(page.getByRole('dialog'), name).first().click());

for (const [game, scenario] of Object.entries({ mordheim: meleeOnATable, wfrp2e: duelOnAMap }))
  pageTest(`a seed gives the same fight of ${game} as at the command line`, async (page) => {
    const file = begunAtTheCommandLine(scenario);
    await beginFight(page, scenario);
    for (let turns = 0; turns < 12 && !show(file).over; turns++) {
      fray(['do', file, 'auto']);
      await choose(page, /^Follow orders$/);
    }
    assert.deepEqual(fray(['log', await fileOf(page)]), fray(['log', file]));
  });

pageTest('a fight goes from the command line to the page, and back', async (page) => {
  const file = begunAtTheCommandLine(duel());
  fray(['do', file, 'aim']);
  await page.goto(`${PAGE}#fight`);
  await page.getByLabel('Open a fight file').setInputFiles(file);
  await page.getByLabel('Typed dice').fill('34,4');
  await choose(page, /^Attack Goblin/);

  const returned = await fileOf(page);
  fray(['do', file, 'attack Goblin', '--dice', '34,4']);
  assert.equal(readFileSync(returned, 'utf8'), readFileSync(file, 'utf8'));
  assert.equal(show(returned).fighters[1]?.wounds, 4);
  while (!show(returned).over) fray(['do', returned, 'auto']);
  assert.match(show(returned).ending ?? '', /Victory/);
});

pageTest('the legal choices are buttons, and a barred one says why', async (page) => {
  const { pending } = show(begunAtTheCommandLine(duel()));
  await beginFight(page, duel());
  const offered = await page.locator('.choice b').allTextContents();
  assert.deepEqual(
    offered.map((text) => text.toLowerCase()).sort(),
    pending?.choices.map((text) => text.toLowerCase()).sort(),
  );
  await says(page.locator('.card[aria-current]'), /Warden.*2 half actions.*parry/);
  await choose(page, /^Attack Goblin/);
  await page.getByText('Barred, and why').click();
  await says(page.locator('.barred-list div'), /Attack Goblin.*already attacked this turn\.$/);
  await says(page.locator('.choice', { hasText: 'Aim' }), /half.*\+10/);
});

pageTest('a tap on the map moves, and another attacks', async (page) => {
  await beginFight(page, duelOnAMap);
  await tapBoard(page, 2.5, 1.5);
  await says(page.getByRole('dialog').locator('.barred-list'), /wall/);
  await button(page, 'Cancel').click();
  await tapBoard(page, 3.5, 0.5);
  await fromTheMenu(page, /^Move D1/);
  await tapBoard(page, 4.5, 0.5);
  await fromTheMenu(page, /^Attack Goblin/);
  assert.equal(show(await fileOf(page)).fighters[0]?.at, 'D1');
});

pageTest('the map answers to the keyboard', async (page) => {
  await beginFight(page, duelOnAMap);
  await page.getByRole('application').focus();
  for (const key of ['ArrowDown', 'ArrowDown', 'ArrowRight', 'Enter'])
    await page.keyboard.press(key);
  await page.getByRole('dialog').waitFor();
  await recorded(page, () => page.keyboard.press('Enter'));
  assert.equal(show(await fileOf(page)).fighters[0]?.at, 'B3');
});

pageTest('a tap on the table moves, and the places on offer are lettered', async (page) => {
  await beginFight(page, meleeOnATable);
  await says(page.locator('.board .destination'), 'A');
  await tapBoard(page, 10, 4);
  await button(page.getByRole('dialog'), /^Run to A/).waitFor();
  await button(page, 'Cancel').click();
  await tapBoard(page, 12, 10);
  await fromTheMenu(page, /^Run to 12,10/);
  assert.deepEqual(show(await fileOf(page)).fighters[0]?.at, [12, 10, 0]);
});

pageTest(
  'among the ruins the choices stand in sight, and no letter hides another',
  async (page) => {
    const sides = ['reikland', 'undead'].map((list) => {
      const { name, fighters } = fray(['import', list]) as Roster;
      return { name, fighters };
    });
    await beginFight(page, { game: 'mordheim', table: 'ruins', sides }, '2');
    const last = await button(page, 'Follow orders').boundingBox();
    assert.ok(last && last.y + last.height < 900);
    const spots = await page
      .locator('.destination circle')
      .evaluateAll((all: SVGCircleElement[]) =>
        all.map(({ cx, cy }) => [cx.baseVal.value, cy.baseVal.value] as const),
      );
    assert.ok(spots.length > 3);
    for (const [i, spot] of spots.entries())
      assert.ok(spots.slice(0, i).every((other) => between(spot, other) > 1.99 * LETTER_RADIUS));
    await page.locator('.destination', { hasText: 'D' }).locator('text').click();
    await button(page.getByRole('dialog'), / to D/).waitFor();
  },
);

pageTest('with no map, the GM and the players read who is how far from whom', async (page) => {
  await beginFight(page, example('road'));
  await says(page.locator('.stage'), '12 yards from Hans');
  await button(page, 'Show the players').click();
  await says(page.getByRole('dialog'), '12 yards from Hans');
});

pageTest('under the book’s rules a climb has no mode, by tap or by measure', async (page) => {
  const atTheWall = { ...melee({ at: [15.5, 12] }, { at: [22, 12] }), table: meleeOnATable.table };
  await beginFight(page, { ...atTheWall, rules: 'book' });
  await tapBoard(page, 16.5, 12);
  await button(page.getByRole('dialog'), 'Climb to 16.5,12').waitFor();
  assert.doesNotMatch((await page.getByRole('dialog').textContent()) ?? '', /reckless/i);
  await beginFight(page, { ...miniatures, rules: { climbing: 'book' } });
  await button(page, 'Climb…').click();
  assert.ok(await button(page, 'Give the height').isDisabled());
  await page.getByLabel('Height in inches').fill('3');
  await choose(page, /^Declare it$/);
  await says(page.locator('.log'), 'a plain climb');
});

pageTest('with real miniatures, a charge is one tap and makes a melee', async (page) => {
  await beginFight(page, miniatures);
  await page.locator('.card', { hasText: 'Captain 1' }).click();
  await recorded(page, () => page.locator('.card', { hasText: 'Rat 2' }).click());
  assert.deepEqual(await region(page, 'Melee').locator('.card b').allTextContents(), [
    'Captain 1',
    'Rat 2',
  ]);
});

pageTest('with real miniatures, a climb is told by its measures', async (page) => {
  await beginFight(page, miniatures);
  for (const name of ['Climb…', 'Reckless', '4']) await button(page, name).click();
  await page.getByLabel('Typed dice').fill('1,2');
  await choose(page, /^Declare it$/);
  await says(page.locator('.log .outcome'), /arrives, 4"/);
});

pageTest('it asks for each die where the players roll', async (page) => {
  await page.goto(`${PAGE}#fight`);
  await page.getByRole('radio', { name: 'We roll' }).check();
  await beginFight(page, melee());
  await says(region(page, 'The question'), 'Captain rolls a d6');
  await choose(page, /^5$/);
  await page.locator('.log').getByRole('img', { name: 'd6 typed: 5' }).waitFor();
  await page.getByRole('radio', { name: 'Fray rolls' }).check();
  await choose(page, /^Let Fray roll it$/);
  assert.equal(show(await fileOf(page)).pending?.die, undefined);
});

pageTest('a refused command says its rule, and stays typed', async (page) => {
  await beginFight(page, duel());
  await page.getByLabel('Or type a command').fill('attack Goblin; attack Goblin');
  await page.getByLabel('Typed dice').fill('99');
  await button(page, 'Do it').click();
  await says(page.getByRole('alert'), 'turn.one-attack');
  assert.equal(
    await page.getByLabel('Or type a command').inputValue(),
    'attack Goblin; attack Goblin',
  );
});

pageTest('the GM’s change is on the record, and can be undone and redone', async (page) => {
  const wounds = page.locator('.card', { hasText: 'Goblin' }).locator('.wounds');
  await beginFight(page, duel());
  await button(page, 'GM').click();
  await page.getByLabel('Fighter').selectOption('Goblin');
  await page.getByLabel('To', { exact: true }).fill('3');
  await choose(page, /^Rule it$/);
  await says(wounds, '3/8');
  await choose(page, /^Undo$/);
  await says(wounds, '8/8');
  await choose(page, /^Redo$/);
  await says(wounds, '3/8');

  await rule(page, { Change: 'Set something else', What: 'fortune', To: '2' });
  await says(page.locator('.card', { hasText: 'Warden' }), 'Fortune 2');
  const plan = { Plan: 'aim; attack Goblin', 'With the dice': 'hit=12' };
  await rule(page, { Change: 'Store a plan for his turn', ...plan });
  await says(page.locator('.log'), 'aim then attack Goblin');
  await says(page.locator('.log'), 'with the dice hit=12');
});

pageTest('a hint is the engine’s advice, and can be followed', async (page) => {
  const [best] = (fray(['advise', begunAtTheCommandLine(duel()), '--seed', '1']) as Advice).choices;
  await beginFight(page, duel());
  await button(page, 'Hint').click();
  const first = page.getByRole('group', { name: 'Hints' }).getByRole('button').first();
  await says(first, percent(best?.win ?? NaN));
  await recorded(page, () => first.click());
});

pageTest('posts are copied as BBCode and Markdown', async (page) => {
  await beginFight(page, duel());
  await command(page, 'aim; attack Goblin');
  const file = await fileOf(page);
  for (const format of ['BBCode', 'Markdown']) {
    await button(page, `Copy as ${format}`).click();
    await says(page.getByRole('status'), `${format} post is copied`);
    assert.equal(
      await clipboard(page),
      (fray(['log', file, '--players', '--format', format]) as { text: string }).text,
    );
  }

  await page.getByLabel('A post of').selectOption('New since the last post');
  await button(page, 'Copy as BBCode').click();
  await says(page.getByRole('status'), 'The BBCode post is copied');
  await button(page, 'Copy as Markdown').click();
  await says(page.getByRole('status'), 'The Markdown post is copied');
  assert.match(await clipboard(page), /Warden aims/);
});

pageTest('a torn fight file is refused, and its whole part is offered', async (page) => {
  const file = begunAtTheCommandLine(duel());
  fray(['do', file, 'aim']);
  writeFileSync(file, readFileSync(file, 'utf8').slice(0, -20));
  await page.goto(`${PAGE}#fight`);
  await page.getByLabel('Open a fight file').setInputFiles(file);
  await button(page, 'Open the part that is whole').click();
  await says(page.locator('.card[aria-current]'), '2 half actions');
});
