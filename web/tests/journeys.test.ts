// The main journeys, in each family of browser: odds, the clipboard, a fight and an offline reload.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { readFileSync, readdirSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname, join } from 'node:path';
import { test } from 'node:test';
import { chromium } from 'playwright-core';
import type { Odds, StoryEvent } from '../src/engine/results';
import { BROWSERS, type Driver } from './browsers';
import { duel, melee } from './scenarios';
import { PAGE, eventually, fray, linkTo, newFile, programNamed, scratch } from './support';

const TYPES: Record<string, string> = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.png': 'image/png',
  '.webmanifest': 'application/manifest+json',
};

/** In a folder, as on GitHub Pages. Nothing may be cached, so only the service worker can keep it. */
async function hostTheSite() {
  const host = createServer(({ url = '' }, response) => {
    const name = url.replace('/club/', '') || 'index.html';
    if (!readdirSync('build/site').includes(name)) return response.writeHead(404).end();
    response.writeHead(200, { 'content-type': TYPES[extname(name)], 'cache-control': 'no-store' });
    return response.end(readFileSync(`build/site/${name}`));
  }).listen(0, '127.0.0.1');
  await once(host, 'listening');
  const address = `http://127.0.0.1:${(host.address() as AddressInfo).port}/club/`;
  return { address, stop: () => host.close().closeAllConnections() };
}

/** The function runs in the page, so it may use nothing but its arguments. */
function inPage<A extends unknown[], R>(driver: Driver, work: (...all: A) => R, ...all: A) {
  return driver.evaluate(`(${work.toString()})(...${JSON.stringify(all)})`) as Promise<Awaited<R>>;
}

/** The middle of the first control whose name starts so, once it would take a tap there. */
function placeOf(name: string): [number, number] | null {
  const control = [...document.querySelectorAll('button:enabled, a, label')].find(
    (one) =>
      one.getClientRects().length > 0 &&
      (one.getAttribute('aria-label') ?? one.textContent).trim().startsWith(name),
  );
  if (!control) return null;
  control.scrollIntoView({ block: 'center' });
  const { left, top, width, height } = control.getBoundingClientRect();
  const [x, y] = [Math.round(left + width / 2), Math.round(top + height / 2)];
  return control.contains(document.elementFromPoint(x, y)) ? [x, y] : null;
}

/** A real click, since only that lets a page write to the clipboard. */
async function tap(driver: Driver, name: string): Promise<void> {
  let before: unknown;
  await eventually(async () => {
    const [last, place] = [before, await inPage(driver, placeOf, name)];
    before = place;
    assert.ok(place && String(place) === String(last), `"${name}" is not at rest and in reach`);
    await driver.click(...place);
  });
}

const shows = (driver: Driver, text: string) =>
  eventually(async () => {
    const all = await inPage(driver, () => document.body.textContent);
    assert.ok(all.includes(text), `"${text}" is not in: ${all}`);
  });

async function showsOdds(driver: Driver, scenario: object): Promise<void> {
  const wins = (fray(['odds', '-'], scenario) as Odds).sides.map(({ win }) => win);
  const shown = () => ({
    figures: [...document.querySelectorAll<HTMLDataElement>('.verdict data')].map(
      ({ value }) => +value,
    ),
    state: `${location.protocol} ${document.body.innerText.slice(0, 400)}`,
  });
  await eventually(async () => {
    const { figures, state } = await inPage(driver, shown);
    assert.deepEqual(figures, wins, state);
  });
}

/** What a paste puts in the box for rosters. */
async function pasted(driver: Driver): Promise<string> {
  const typed = () => inPage(driver, () => document.querySelector('textarea')?.value ?? '');
  await tap(driver, 'Choose or paste a roster');
  await tap(driver, 'A roster, stat blocks or a scenario');
  await driver.paste();
  await eventually(async () => assert.ok(await typed()));
  return typed();
}

async function copyALink(driver: Driver): Promise<string> {
  await tap(driver, 'Copy link');
  await shows(driver, 'The link is copied');
  return pasted(driver);
}

/** Gives what the command line tells of the same fight. */
async function fight(driver: Driver): Promise<string> {
  const file = newFile();
  fray(['new', '-', file, '--seed=7'], duel());
  fray(['do', file, 'attack Goblin']);
  const { events } = fray(['log', file]) as { events: StoryEvent[] };
  const blow = events.find(
    ({ dice, text }) => dice && text.includes('Goblin') && text.includes('Warden'),
  );
  assert.ok(blow);
  await tap(driver, 'Fight');
  await tap(driver, 'Seed');
  await inPage(driver, () => {
    const box = document.activeElement as HTMLInputElement;
    box.value = '7';
    box.dispatchEvent(new Event('input', { bubbles: true }));
  });
  await tap(driver, 'Begin the fight');
  await tap(driver, 'Attack Goblin');
  await shows(driver, blow.text);
  await tap(driver, 'Copy as Markdown');
  await shows(driver, 'The Markdown post is copied');
  return blow.text;
}

async function journeys(driver: Driver, site: { address: string; stop: () => void }) {
  await driver.goto(linkTo(duel()));
  await showsOdds(driver, duel());
  const link = await copyALink(driver);
  assert.ok(link.startsWith(`${PAGE}#odds/1.`), link);

  await driver.goto(link.replace(PAGE, site.address));
  await showsOdds(driver, duel());
  const blow = await fight(driver);

  const isKept = async () => (await navigator.serviceWorker.ready).active?.state === 'activated';
  await eventually(async () => assert.ok(await inPage(driver, isKept)));
  site.stop();
  await driver.reload();
  await shows(driver, blow);
  await inPage(driver, (hash) => void (location.hash = hash), linkTo(melee()).replace(PAGE, ''));
  await showsOdds(driver, melee());
}

for (const [name, start] of Object.entries(BROWSERS))
  test(`in ${name}: odds from disk, the clipboard, a fight, and an offline reload`, async (t) => {
    const site = await hostTheSite();
    t.after(site.stop);
    const driver = await start();
    t.after(driver.close);
    await journeys(driver, site);
  });

test('Chromium would install the hosted copy, and not the single file', async (t) => {
  const site = await hostTheSite();
  t.after(site.stop);
  // It installs nothing from a private window, which is what every other test has.
  const profile = await chromium.launchPersistentContext(join(scratch, 'profile'), {
    executablePath: programNamed('CHROMIUM', 'chromium'),
  });
  t.after(() => profile.close());
  const page = await profile.newPage();
  const tools = await profile.newCDPSession(page);
  const objectionsTo = async (address: string) => {
    await page.goto(address);
    return (await tools.send('Page.getInstallabilityErrors')).installabilityErrors;
  };
  assert.deepEqual(await objectionsTo(site.address), []);
  assert.notDeepEqual(await objectionsTo(PAGE), []);
});
