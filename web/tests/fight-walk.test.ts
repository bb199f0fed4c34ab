// A seeded random walk through fights. At each question every choice that the engine lists must be
// within reach of taps, and the one that is tapped must do what it does at the command line.
import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import type { Locator, Page } from 'playwright-core';
import { destinationsOf } from '../src/fight/destinations';
import { legalIn, type Action, type Pending } from '../src/fight/pending';
import type { Shown } from '../src/fight/shown';
import { wordsOf } from '../src/fight/words';
import { capital, spaced } from '../src/parts/format';
import { duel, duelOnAMap, melee, meleeOnATable } from './scenarios';
import {
  beginFight,
  button,
  fray,
  newFile,
  pageTest,
  press,
  region,
  seeded,
  storedRecords,
} from './support';

type Wanted = Pick<Action, 'command' | 'verb' | 'actor' | 'options' | 'target'>;

interface Walk {
  page: Page;
  question: Locator;
  shown: Shown;
  pending: Pending;
}

/** From chips or from a list, whichever is there. */
async function choose(within: Locator, label: string, value: string): Promise<void> {
  const [chips, list] = [
    within.getByRole('group', { name: label, exact: true }),
    within.getByRole('combobox', { name: label, exact: true }),
  ];
  if (await list.count()) await list.selectOption(value);
  else if (await chips.count()) {
    const chip = button(chips, capital(value));
    if ((await chip.getAttribute('aria-pressed')) !== 'true') await press(chip);
  }
}

async function byForm({ question }: Walk, { verb, options }: Wanted): Promise<Locator> {
  await press(button(question, /^(More|Another result)…$/));
  await question.getByLabel('Action', { exact: true }).selectOption(verb);
  for (const [name, value] of Object.entries(options)) {
    const label = capital(spaced(name));
    const box = question.getByRole('textbox', { name: new RegExp(`^${label}( in inches)?$`) });
    if (value === true) await press(button(question, label));
    else if (await box.count()) await box.fill(String(value));
    else
      for (const [i, one] of [value].flat().entries())
        await choose(question, i ? `${label} ${i + 1}` : label, String(one));
  }
  return button(question, 'Declare it');
}

const cardOf = (page: Page, name: string) =>
  page.locator('.card').filter({ has: page.getByText(name, { exact: true }) });

async function pickActor({ page, question, pending, shown }: Walk, actor: string | null) {
  if (await button(question, 'Cancel').count()) await press(button(question, 'Cancel'));
  if (!actor || pending.kind !== 'action' || !pending.whole_side) return;
  if (shown.table === 'physical') await press(cardOf(page, actor));
  else await choose(question, 'Who acts', actor);
}

function withMiniatures(walk: Walk, action: Wanted): Promise<Locator> | Locator {
  const { page, question, shown } = walk;
  const { verb, actor, target, command } = action;
  const heights = [actor, target].map(
    (name) => shown.fighters.find((one) => one.name === name)?.height,
  );
  if (verb === 'next') return button(question, /^End the/);
  if (!target) return button(question, capital(wordsOf(command).deed));
  const isOneTap = verb === 'shoot' || (verb === 'charge' && heights[0] === heights[1]);
  return isOneTap ? cardOf(page, target) : byForm(walk, action);
}

async function onACard({ question, pending }: Walk, { verb, target, options }: Wanted) {
  if (verb === 'done') return button(question, /^(Done|Nobody falls)$/);
  if (verb === 'result') {
    const harm = options.harm === 'wounded' ? 'Loses a Wound' : capital(String(options.harm));
    const group = question.getByRole('group', {
      name: `What became of ${target ?? ''}`,
      exact: true,
    });
    return button(group, typeof options.by === 'string' ? `${harm} by ${options.by}` : harm);
  }
  const cards = pending.question?.cards ?? [];
  const index = cards.findIndex(({ fighters }) => fighters.some(({ name }) => name === target));
  if (cards.length > 1) await press(question.locator('.combats button').nth(index));
  return button(
    question,
    options.auto ? 'Fray rolls it' : options.by_hand ? 'Tap in results' : 'Blow by blow',
  );
}

/** Makes the taps that lead up to it, and gives the control that would do it. */
async function reach(walk: Walk, action: Wanted): Promise<Locator> {
  const { page, question, shown, pending } = walk;
  await pickActor(walk, action.actor);
  if (pending.question?.cards) return onACard(walk, action);
  if (shown.table === 'physical' && pending.whole_side) return withMiniatures(walk, action);
  if (action.target) await choose(question, 'Against', action.target);
  const { deed } = wordsOf(action.command);
  const place = destinationsOf(pending, action.actor ?? undefined).find(
    (one) => one.command === action.command,
  );
  const title = capital(place ? deed.replace(/\S+$/, place.letter) : deed);
  return question.locator('.choice').filter({ has: page.getByText(title, { exact: true }) });
}

function isAccepted(file: string, command: string): boolean {
  try {
    fray(['do', file, '--ask', command]);
  } catch {
    return false;
  }
  fray(['undo', file]);
  return true;
}

async function fileIn(page: Page): Promise<string> {
  const file = newFile();
  writeFileSync(file, (await storedRecords(page)).find(({ kind }) => kind === 'fight')?.text ?? '');
  return file;
}

const standing = ({ fighters, pending, round }: Shown) => ({ fighters, pending, round });

/** Gives the verbs that were played. The `unlisted` are played through their forms, where legal. */
async function walkThrough(page: Page, scenario: object, steps: number, unlisted: Wanted[] = []) {
  const pick = seeded(steps);
  const played = new Set<string>();
  const reached = new Set<string>();
  await beginFight(page, scenario);
  for (let step = 0; step < steps; step++) {
    const file = await fileIn(page);
    const shown = fray(['show', file]) as Shown;
    const { pending } = shown;
    if (!pending) break;
    const walk = { page, question: region(page, 'The question'), shown, pending };
    const legal = legalIn(pending);
    for (const action of legal.filter(({ command }) => !reached.has(command))) {
      assert.equal(
        await (await reach(walk, action)).count(),
        1,
        `no control for ${action.command}`,
      );
      reached.add(action.command);
    }
    const special = unlisted.find(
      ({ command }) => !played.has(command) && isAccepted(file, command),
    );
    const kindOf = ({ verb, options }: Wanted) => [verb, ...Object.keys(options)].join(' ');
    const fresh = legal.filter(
      (one) => !played.has(kindOf(one)) && !/^(next|end|rout)$/.test(one.verb),
    );
    const action =
      special ?? pick(fresh.length ? fresh : legal.filter((one) => one.verb !== 'rout'));
    played.add(special ? action.command : kindOf(action));
    if (special) await pickActor(walk, action.actor);
    await press(await (special ? byForm(walk, action) : reach(walk, action)));
    await page.locator(`.stage:not([data-revision="${shown.revision}"])`).waitFor();
    const closes =
      pending.question?.about === 'shot result' &&
      action.options.harm &&
      action.options.harm !== 'wounded';
    const expected = fray(['do', file, action.command + (closes ? '; done' : '')]) as Shown;
    assert.deepEqual(
      standing(fray(['show', await fileIn(page)]) as Shown),
      standing(expected),
      action.command,
    );
  }
  assert.deepEqual(
    unlisted.filter(({ command }) => !played.has(command)),
    [],
  );
  return [...played];
}

const wanted = (actor: string, verb: string, rest: string, options: Action['options']): Wanted => ({
  command: `${actor}: ${verb} ${rest}`,
  verb,
  actor,
  options,
});

pageTest('a walk with real miniatures reaches every choice by taps', async (page) => {
  const [watch, rats] = melee({ count: 3, profile: 'W2 I6' }, { count: 3, profile: 'W2' }).sides;
  const others = [{ name: 'Archer', weapons: ['bow'] }];
  const sides = [{ ...watch, fighters: [...(watch?.fighters ?? []), ...others] }, rats];
  const played = await walkThrough(page, { game: 'mordheim', table: 'physical', sides }, 24, [
    wanted('Captain 1', 'charge', 'Rat 1 climbing reckless 2', {
      target: 'Rat 1',
      climbing: true,
      mode: 'reckless',
      height: 2,
    }),
    wanted('Captain 2', 'charge', 'Rat 1 diving 2 from 2', {
      target: 'Rat 1',
      diving: true,
      height: 2,
      from: 2,
    }),
    wanted('Captain 3', 'charge', 'Rat 3 intercepted by Rat 2', {
      target: 'Rat 3',
      interceptor: 'Rat 2',
    }),
    wanted('Archer', 'climb', 'safe 2', { mode: 'safe', height: 2 }),
  ]);
  for (const kind of ['fight target auto', 'result target harm'])
    assert.ok(played.includes(kind), played.join());
});

pageTest('a walk on a modelled table reaches every choice by taps', async (page) => {
  const scenario = {
    ...melee(
      { at: [15.5, 12], profile: 'W9', weapons: ['sword', 'bow'] },
      { at: [10, 20], profile: 'W9' },
    ),
    table: meleeOnATable.table,
  };
  const played = await walkThrough(page, scenario, 8);
  assert.ok(played.length > 2, played.join());
});

pageTest(
  'a walk on a map reaches every choice by taps, and a spell the furthest enemy',
  async (page) => {
    const wizard = {
      at: 'A1',
      profile: 'WS41 S30 T40 Ag30 WP50 W12 M4 Mag2',
      spells: ['magic dart'],
    };
    const goblins = { count: 5, at: ['B1', 'B2', 'D1', 'D3', 'E1'] };
    const spell = wanted('Warden', 'cast', 'magic dart at Goblin 5', {
      item: 'magic dart',
      target: 'Goblin 5',
    });
    const scenario = { ...duel(wizard, goblins), map: duelOnAMap.map };
    assert.ok((await walkThrough(page, scenario, 12, [spell])).length > 5);
  },
);
