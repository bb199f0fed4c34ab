// A seeded random walk through the editing controls. Each edit changes its own field alone, the odds
// are the command line's, and Undo goes back through every step to the start.
import assert from 'node:assert/strict';
import type { Locator, Page } from 'playwright-core';
import type { Game } from '../src/engine/results';
import type { Entry, Scenario } from '../src/muster/scenario';
import { duel, melee } from './scenarios';
import {
  button,
  eventually,
  fray,
  open,
  pageTest,
  press,
  scenarioIn,
  seeded,
  showsOddsOf,
} from './support';

const STEPS = 36;
const STEPS_BETWEEN_ODDS = 6;

interface Turn {
  page: Page;
  game: Game;
  pick: ReturnType<typeof seeded>;
  /** A copy of the scenario, on which a move makes by hand the change that it should cause. */
  model: Scenario;
  side: Scenario['sides'][number];
  entry: Entry;
  wing: Locator;
  card: Locator;
  unique: string;
}

const listOf = (entry: Entry, key: string) => (entry[key] ?? []) as string[];
const GEAR = {
  weapons: ['dagger', 'spear'],
  skills: ['step aside', 'mighty blow', 'heal', 'dodge blow'],
};

const MOVES: Record<string, (turn: Turn) => Promise<unknown>> = {
  async characteristic({ game, pick, entry, card }) {
    const key = pick(['WS', 'BS', 'W']);
    const profile = entry.profile as Record<string, number>;
    const values = game.game === 'mordheim' || key === 'W' ? [1, 2, 3] : [25, 35, 45];
    const box = card.getByLabel(`${key} of ${entry.name}`, { exact: true });
    const shown = Number(await box.inputValue());
    profile[key] = pick(values.filter((value) => value !== shown && value !== profile[key]));
    await box.fill(String(profile[key]));
  },
  async give({ page, game, pick, entry, card }) {
    const key = pick(['weapons', 'skills'] as const);
    const known = Object.values(game.topics)
      .flat()
      .filter((row) => row.key === key && GEAR[key].includes(row.name));
    const { name } = pick(known);
    entry[key] = [...listOf(entry, key), name];
    await press(button(card, `Add to the ${key} of ${entry.name}`));
    await page.getByLabel('Find').fill(name);
    await page.keyboard.press('Enter');
  },
  async take({ entry, card }) {
    const items = listOf(entry, 'weapons');
    const last = items.pop();
    if (!last) return;
    if (items.length === 0) delete entry.weapons;
    await press(button(card, `Take ${last} from ${entry.name}`).last());
  },
  rename: ({ entry, card, unique }) =>
    card.getByLabel('Name', { exact: true }).fill((entry.name = `Named ${unique}`)),
  count: ({ entry, card }) =>
    card.getByLabel('Number').fill(String((entry.count = entry.count === 2 ? 1 : 2))),
  async tag({ entry, card, unique }) {
    entry.tags = [`tag ${unique}`];
    await card.getByLabel('Tags').fill(`tag ${unique}`);
  },
  renameSide: ({ side, wing, unique }) =>
    wing.getByLabel('Name of side').fill((side.name = `Band ${unique}`)),
  async target({ pick, side, wing }) {
    const target = pick(['first', 'weakest'].filter((other) => other !== side.orders?.target));
    side.orders = { ...side.orders, target };
    await wing.getByLabel('Whom they attack').selectOption(target);
  },
  async remove({ side, entry, card }) {
    if (side.fighters.length < 2) return;
    side.fighters.splice(side.fighters.indexOf(entry), 1);
    await press(button(card, `Remove ${entry.name}`));
  },
  async transfer({ pick, model, side, entry, card }) {
    if (side.fighters.length < 2) return;
    const other = pick(model.sides.filter((known) => known !== side));
    other.fighters.push(...side.fighters.splice(side.fighters.indexOf(entry), 1));
    await card.getByLabel('Fights for').selectOption({ label: other.name });
  },
  async preset({ page, model }) {
    const rules = model.rules as Record<string, string>;
    rules.preset = rules.preset === 'book' ? 'house' : 'book';
    await press(page.getByRole('radio', { name: rules.preset }));
  },
  async charger({ page, pick, model }) {
    const charger = pick(model.sides.filter((side) => !side.charges));
    for (const side of model.sides) delete side.charges;
    charger.charges = true;
    await page.getByLabel('Charging').selectOption({ label: charger.name });
  },
};

/** It has keys that no move touches, and which must come through all of them. */
function crowded(base: ReturnType<typeof melee | typeof duel>, rules: object, extras: object) {
  const sides = base.sides.map((side) => ({
    ...side,
    notes: 'as it was',
    fighters: side.fighters.flatMap((entry) => [
      { ...entry, ...extras },
      { ...entry, name: `Other ${entry.name}`, orders: { defence: [] } },
    ]),
  }));
  return { ...base, rules: { preset: 'house', ...rules }, sides };
}

const STARTS = {
  mordheim: crowded(
    melee(),
    { parry_sixes: false },
    { save: 4, armour: ['helmet'], experience: 3 },
  ),
  wfrp2e: crowded(duel(), { criticals: 'out' }, { armour: { head: 1, body: 2 }, fortune: 1 }),
};

for (const [name, start] of Object.entries(STARTS))
  pageTest(`a random walk through the editing controls of ${name}`, async (page) => {
    const pick = seeded(18);
    const game = pick((fray(['rules', name]) as { games: Game[] }).games);
    const versions = [await open(page, start, 1)];
    const stands = (version: Scenario | undefined, why: string) =>
      eventually(async () =>
        assert.deepEqual({ why, version: await scenarioIn(page) }, { why, version }),
      );
    const made = new Set<string>();
    const moves = Object.entries(MOVES);
    for (let step = 0; step < STEPS; step++) {
      const model = structuredClone(pick(versions.slice(-1)));
      const side = pick(model.sides);
      const entry = pick(side.fighters);
      const wing = page.locator('.wing').nth(model.sides.indexOf(side));
      const card = wing.locator('.fighter').nth(side.fighters.indexOf(entry));
      await card.evaluate((details: HTMLDetailsElement) => (details.open = true));
      const unmade = moves.filter(([move]) => !made.has(move));
      const [move, make] = pick(unmade.length && step % 2 ? unmade : moves);
      await page.evaluate(() => (document.activeElement as HTMLElement).blur());
      await make({ page, game, pick, model, side, entry, wing, card, unique: `no${step}` });
      if (JSON.stringify(model) === JSON.stringify(versions.at(-1))) continue;
      made.add(move);
      versions.push(model);
      await stands(model, `step ${step}: ${move}`);
      if (versions.length % STEPS_BETWEEN_ODDS === 0) await showsOddsOf(page, model, '--rounds=1');
    }
    assert.deepEqual([...made].sort(), Object.keys(MOVES).sort());
    for (const version of versions.slice(0, -1).reverse()) {
      await press(button(page, 'Undo'));
      await stands(version, 'undo');
    }
    assert.ok(await button(page, 'Undo').isDisabled());
  });
