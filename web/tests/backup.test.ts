// All that the browser keeps goes into one file, and comes back without replacing anything.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import type { Page } from 'playwright-core';
import type { Stored } from '../src/store/records';
import { duel, veterans } from './scenarios';
import {
  PAGE,
  beginFight,
  button,
  command,
  downloaded,
  eventually,
  keep,
  keptRosters,
  pageTest,
  region,
  says,
  storedRecords,
  view,
} from './support';

const FIXTURE = readFileSync('web/tests/fixtures/backup-1.json', 'utf8');

async function restore(page: Page, text: string, result: string | RegExp): Promise<void> {
  const dialog = page.getByRole('dialog');
  if ((await dialog.count()) === 0) await button(page, 'Back up or restore').click();
  const file = { name: 'backup.json', mimeType: 'application/json', buffer: Buffer.from(text) };
  await page.getByLabel('Restore a backup').setInputFiles(file);
  await says(dialog, result);
}

pageTest('a backup brings everything back to a browser that has lost it', async (page) => {
  await beginFight(page, duel());
  await command(page, 'say "Ünïcode ☠"');
  await view(page, 'Odds');
  await page.getByLabel('W of Goblin').fill('9');
  await view(page, 'Rosters');
  await keep(page, veterans);
  const before = await storedRecords(page);
  assert.deepEqual(before.map(({ kind }) => kind).sort(), ['fight', 'roster', 'scenario']);
  const backup = await downloaded(page, button(page, 'Back up now'));
  await button(page, 'Back up now').waitFor({ state: 'detached' });

  await page.evaluate(() => void indexedDB.deleteDatabase('fray'));
  await page.reload();
  await restore(page, backup, 'Restored 1 roster, 1 scenario and 1 fight.');
  assert.deepEqual(await storedRecords(page), before);
  await restore(page, backup, 'All of it is here already.');
  await page.keyboard.press('Escape');

  await region(page, 'Veterans').getByLabel('Name of the roster').fill('Changed since');
  await eventually(async () => assert.equal((await keptRosters(page))[0]?.name, 'Changed since'));
  await restore(page, backup, 'Restored 1 roster.');
  await restore(page, backup, 'All of it is here already.');
  const names = (await keptRosters(page)).map(({ name }) => name);
  assert.deepEqual(names.sort(), ['Changed since', 'Veterans']);
});

pageTest('a backup of format 1 opens, and a bad one restores nothing', async (page) => {
  const { records } = JSON.parse(FIXTURE) as { records: Stored[] };
  const spoilt = (change: object) =>
    JSON.stringify({
      fray_backup: 1,
      records: records.map((record) =>
        record.kind === 'roster' ? { ...record, ...change } : record,
      ),
    });
  await page.goto(`${PAGE}#rosters`);
  for (const [text, why] of [
    [FIXTURE.slice(0, -20), 'cut short'],
    [spoilt({ text: '{"game":"mordheim","name":"Watch"}' }), 'damaged'],
    [JSON.stringify(veterans), 'not a backup'],
    [spoilt({ saved: 'yesterday' }), 'damaged'],
    [JSON.stringify({ fray_backup: 2 }), 'newer Fray'],
    [JSON.stringify({ fray_backup: 1, records: [...records, ...records] }), 'damaged'],
  ] as const)
    await restore(page, text, why);
  assert.deepEqual(await storedRecords(page), []);
  await restore(page, `\ufeff${FIXTURE}`, 'Restored 1 roster, 1 scenario and 1 fight.');
  await page.keyboard.press('Escape');
  await says(region(page, 'Watch'), 'Captain');
  const later = readFileSync('web/tests/fixtures/backup-2.0.json', 'utf8');
  await restore(page, later, 'Restored 1 roster, 1 scenario and 1 fight.');
});

pageTest(
  'the browser is asked for a lasting store once there is something to lose',
  async (page) => {
    await page.addInitScript(() => {
      let isLasting = false;
      navigator.storage.persist = () => Promise.resolve((isLasting = true));
      navigator.storage.persisted = () => Promise.resolve(isLasting);
    });
    const tells = async (text: string) => {
      await button(page, 'Back up or restore').click();
      await says(page.getByRole('dialog'), text);
      await page.keyboard.press('Escape');
    };
    await page.goto(`${PAGE}#rosters`);
    await tells('It may clear its store');
    await keep(page, veterans);
    await tells('This browser keeps 1 roster. It has agreed not to clear');
    assert.equal(await button(page, 'Back up now').count(), 0);
  },
);
