// What the browser keeps, and what a link holds. The files in fixtures/ must open in every later version.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import type { Page } from 'playwright-core';
import type { Stored } from '../src/store/records';
import { duel, melee } from './scenarios';
import {
  PAGE,
  beginFight,
  button,
  command,
  downloaded,
  linkTo,
  pageTest,
  recorded,
  region,
  says,
  showsOddsOf,
  view,
} from './support';

const fixture = (name: string) => readFileSync(`web/tests/fixtures/${name}`, 'utf8').trim();
const RECORDS = () => JSON.parse(fixture('records-1.json')) as Stored[];

async function plant(page: Page, records: Stored[]): Promise<void> {
  await page.goto(`${PAGE}#rules`);
  await page.getByText('What Fray knows').waitFor();
  await page.evaluate(
    (all) =>
      new Promise((done) => {
        const opening = indexedDB.open('fray');
        opening.onsuccess = () => {
          const transaction = opening.result.transaction('records', 'readwrite');
          for (const record of all) transaction.objectStore('records').put(record);
          transaction.oncomplete = () => done(null);
        };
      }),
    records,
  );
  await page.reload();
}

pageTest('a link of format 1 opens', async (page) => {
  await page.goto(PAGE + fixture('link-1.txt'));
  await showsOddsOf(page, melee());
});

pageTest('a link that is damaged, or newer, says so', async (page) => {
  await page.goto(linkTo(melee()).slice(0, -9));
  await says(page.getByRole('status'), 'cut short');
  await page.goto(linkTo(melee()).replace('/1.', '/2.'));
  await says(page.getByRole('status'), 'newer Fray');
});

pageTest('stored records of format 1 open', async (page) => {
  await plant(page, RECORDS());
  await view(page, 'Odds');
  await showsOddsOf(page, duel());
  await view(page, 'Rosters');
  await says(region(page, 'Watch'), /1 fighter · 10 gc.*Captain/);
  await view(page, 'Fight');
  await page.getByRole('link', { name: /^Party against Ambush/ }).click();
  await says(page.locator('.log'), 'Warden');
  await command(page, 'attack Goblin');
});

// The link and the scenario among the records are of one melee: three sides, under a club's rules.
const recordsOf2 = () => (JSON.parse(fixture('backup-2.0.json')) as { records: Stored[] }).records;
const meleeOf2 = () =>
  JSON.parse(recordsOf2().find(({ kind }) => kind === 'scenario')?.text ?? '') as object;

pageTest('a link of release 2.0 opens', async (page) => {
  await page.goto(PAGE + fixture('link-2.0.txt'));
  await showsOddsOf(page, meleeOf2(), '--rounds', '3');
});

pageTest('stored records of release 2.0 open', async (page) => {
  await plant(page, recordsOf2());
  await view(page, 'Odds');
  await showsOddsOf(page, meleeOf2(), '--rounds', '3');
  await view(page, 'Rosters');
  await says(region(page, 'Reiklanders'), 'Captain');
  await view(page, 'Fight');
  await page.getByRole('link', { name: /^Party against Dockers/ }).click();
  await says(page.locator('.log'), 'blessed');
  await command(page, 'auto');
});

pageTest('records of a newer format are left alone', async (page) => {
  await plant(
    page,
    RECORDS().map((record) => ({ ...record, format: 2, text: 'unknown' })),
  );
  await view(page, 'Rosters');
  await page.getByText('Watch was saved by a newer Fray').waitFor();
  await view(page, 'Fight');
  await page.getByRole('link', { name: /^Party against Ambush/ }).click();
  await says(page.getByRole('alert'), 'newer Fray');
});

pageTest('a fight and the scenario survive a reload', async (page) => {
  await beginFight(page, duel());
  await command(page, 'aim');
  const before = await downloaded(page, button(page, 'Download'));
  await page.reload();
  assert.equal(await downloaded(page, button(page, 'Download')), before);
  await view(page, 'Odds');
  await showsOddsOf(page, duel());
});

pageTest('two tabs do not overwrite each other’s fight', async (page) => {
  await beginFight(page, duel());
  const other = await page.context().newPage();
  await other.goto(page.url());
  await region(other, 'The question').waitFor();
  await command(page, 'say "first"');
  await command(other, 'say "second"');
  await says(other.getByRole('alert'), 'Another tab has played on');
  await recorded(other, () => button(other, 'Do it').click());
  await page.reload();
  await says(page.locator('.log'), /first.*second/);
});

pageTest('two tabs do not overwrite each other’s roster', async (page) => {
  await plant(page, RECORDS());
  await view(page, 'Rosters');
  const other = await page.context().newPage();
  await other.goto(page.url());
  await region(other, 'Watch').waitFor();
  await page.getByLabel('Name of the roster').fill('Day Watch');
  await other.getByLabel('Name of the roster').fill('Night Watch');
  await says(other.getByRole('status'), 'second copy');
  await page.reload();
  for (const name of ['Day Watch', 'Night Watch']) await region(page, name).waitFor();
});

pageTest('a full store is reported, and the fight is saved once there is room', async (page) => {
  await beginFight(page, duel());
  const shelf = await page.evaluateHandle(() => {
    const state = { isFull: true };
    const put = Reflect.get(IDBObjectStore.prototype, 'put');
    IDBObjectStore.prototype.put = function (record: unknown) {
      if (state.isFull) throw new DOMException('', 'QuotaExceededError');
      return put.call(this, record);
    };
    return state;
  });
  await command(page, 'say "no room"');
  await says(page.getByRole('alert'), /not saved.*store is full/);
  await shelf.evaluate((state) => (state.isFull = false));
  await command(page, 'say "room"');
  await page.reload();
  await says(page.locator('.log'), /no room.*room/);
});

pageTest('a blocked store is reported, and play goes on', async (page) => {
  await page.addInitScript(() => {
    for (const name of ['indexedDB', 'localStorage'])
      Object.defineProperty(window, name, {
        get: () => {
          throw new DOMException('', 'SecurityError');
        },
      });
  });
  await beginFight(page, duel());
  await command(page, 'aim');
  await says(page.getByRole('alert'), /not saved.*store is blocked/);
  assert.match(await downloaded(page, button(page, 'Download')), /"aim"/);
});
