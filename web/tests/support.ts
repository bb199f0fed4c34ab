// A browser, the command line beside it, and the steps that many tests take.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { after, test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { deflateSync } from 'node:zlib';
import { chromium } from 'playwright-core';
import type { Browser, BrowserContextOptions, Locator, Page } from 'playwright-core';
import type { Odds } from '../src/engine/results';
import type { Roster, Scenario } from '../src/muster/scenario';
import { teamsOf } from '../src/parts/teams';
import type { Stored } from '../src/store/records';

export const PAGE = pathToFileURL(resolve('build/fray.html')).href;
export const scratch = mkdtempSync(join(tmpdir(), 'fray-page-'));
const MS_OF_PATIENCE = 30_000;
let launched: Promise<Browser> | undefined;

after(async () => {
  await (await launched)?.close();
  rmSync(scratch, { recursive: true });
});

/** What `build/fray WORDS --json` prints. */
export function fray(words: string[], input?: object): unknown {
  const options = {
    input: input && JSON.stringify(input),
    encoding: 'utf8',
    stdio: 'pipe',
  } as const;
  return JSON.parse(execFileSync('build/fray', [...words, '--json'], options));
}

/** The path in that variable of the environment, or else the command's own. */
export const programNamed = (variable: string, command: string) =>
  process.env[variable] ??
  execFileSync('sh', ['-c', `command -v ${command}`], { encoding: 'utf8' }).trim();

/** Every test also fails on an uncaught error, and on any request but for the page itself. */
export function pageTest(
  name: string,
  body: (page: Page) => Promise<void>,
  options: BrowserContextOptions = {},
): void {
  test(name, async () => {
    // The shell starts a page in two thirds of the time. The journeys use the whole browser.
    const executablePath = programNamed('CHROMIUM_SHELL', 'chromium-headless-shell');
    const context = await (
      await (launched ??= chromium.launch({ executablePath, args: ['--disable-gpu'] }))
    ).newContext({
      viewport: { width: 1400, height: 900 },
      permissions: ['clipboard-read', 'clipboard-write'],
      reducedMotion: 'reduce',
      ...options,
    });
    const faults: string[] = [];
    context.setDefaultTimeout(MS_OF_PATIENCE);
    context.on('weberror', (error) => faults.push(String(error.error())));
    context.on('console', (line) => line.type() === 'error' && faults.push(line.text()));
    context.on('request', (request) => {
      const isThePage = request.isNavigationRequest() && /\/fray\.html(#|$)/.test(request.url());
      if (!isThePage && !/^(blob|data):/.test(request.url()))
        faults.push(`a request for ${request.url()}`);
    });
    try {
      await body(await context.newPage());
      assert.deepEqual(faults, []);
    } finally {
      await context.close();
    }
  });
}

/** Tries an assertion until it holds. */
export async function eventually(check: () => unknown): Promise<void> {
  const deadline = Date.now() + MS_OF_PATIENCE;
  for (;;) {
    try {
      await check();
      return;
    } catch (error) {
      if (Date.now() > deadline) throw error;
      await new Promise((wake) => setTimeout(wake, 25));
    }
  }
}

export function seeded(seed: number) {
  let state = seed;
  return <T>(choices: readonly T[]): T => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    const chosen = choices[(state >>> 8) % choices.length];
    assert.ok(chosen !== undefined);
    return chosen;
  };
}

/** As from a keyboard, which does not wait out the rest after a tap. */
export const press = (control: Locator) => control.dispatchEvent('click');

export function linkTo(scenario: object, lastRound?: number): string {
  const data = deflateSync(JSON.stringify(scenario)).toString('base64url');
  return `${PAGE}#odds/1.${data}${lastRound ? `.${lastRound}` : ''}`;
}

export const example = (name: string) => fray(['import', `examples/${name}.yaml`]) as object;

export const button = (within: Page | Locator, name: string | RegExp) =>
  within.getByRole('button', { name, exact: true });

export const region = (page: Page, name: string | RegExp) =>
  page.getByRole('region', { name, exact: true });

export const says = (where: Locator, text: string | RegExp) =>
  where.filter({ hasText: text }).first().waitFor();

export const clipboard = (page: Page) => page.evaluate(() => navigator.clipboard.readText());

export function valuesIn(page: Page, selector: string): Promise<number[]> {
  return page
    .locator(`${selector} data`)
    .evaluateAll((all) => all.map((data) => Number(data.getAttribute('value'))));
}

export const winsShown = (page: Page) =>
  valuesIn(page, '.outcome[aria-busy=false] .contents:not(.stale)');

/** Waits until the page shows, to the last digit, the odds that the command line gives. */
export async function showsOddsOf(page: Page, scenario: object, ...flags: string[]): Promise<Odds> {
  const odds = fray(['odds', '-', '--seed', '1', ...flags], scenario) as Odds;
  await eventually(async () =>
    assert.deepEqual(
      await winsShown(page),
      teamsOf(odds.sides).map(({ first }) => first.win),
    ),
  );
  return odds;
}

export async function downloaded(page: Page, from: Locator): Promise<string> {
  const [file] = await Promise.all([page.waitForEvent('download'), from.click()]);
  return readFileSync(await file.path(), 'utf8');
}

export function storedRecords(page: Page): Promise<Stored[]> {
  return page.evaluate(
    () =>
      new Promise<Stored[]>((done) => {
        const opening = indexedDB.open('fray');
        opening.onsuccess = () => {
          const all = opening.result.transaction('records').objectStore('records').getAll();
          all.onsuccess = () => done(all.result as Stored[]);
        };
      }),
  );
}

export async function keptRosters(page: Page): Promise<Roster[]> {
  const records = (await storedRecords(page)).filter(({ kind }) => kind === 'roster');
  return records.map(({ text }) => JSON.parse(text) as Roster);
}

/** From the Rosters view. */
export async function keep(page: Page, roster: { name: string }): Promise<void> {
  await button(page, 'New roster').click();
  await page.getByLabel('A roster, stat blocks or a scenario').fill(JSON.stringify(roster));
  await button(page, 'Read it').click();
  await region(page, roster.name).waitFor();
}

/** The scenario that the tab has open, as the browser keeps it. */
export async function scenarioIn(page: Page): Promise<Scenario> {
  const kept = await page.evaluate(() => sessionStorage.getItem('fray.scenario'));
  const { id, scenario } = JSON.parse(kept ?? '{}') as { id?: string; scenario?: Scenario };
  const record = scenario
    ? undefined
    : (await storedRecords(page)).find((known) => known.id === id);
  return scenario ?? (JSON.parse(record?.text ?? 'null') as Scenario);
}

/** Follows a link, and gives the scenario as the page has read it. */
export async function open(page: Page, scenario: object, lastRound?: number): Promise<Scenario> {
  const read = fray(['import', '-'], scenario) as Scenario;
  await page.goto(linkTo(scenario, lastRound));
  await eventually(async () => assert.deepEqual(await scenarioIn(page), read));
  return read;
}

export async function paste(page: Page, side: string, text: string): Promise<void> {
  await button(page, `Choose or paste a roster for ${side}`).click();
  await page.getByLabel('A roster, stat blocks or a scenario').fill(text);
  await button(page, 'Read it').click();
  await page.getByRole('dialog').waitFor({ state: 'detached' });
}

export const view = (page: Page, name: string) =>
  page.getByRole('link', { name, exact: true }).click();

/** For a moment after a tap the page takes no other, which a raw move of the mouse has to wait out. */
export const rested = (page: Page) => page.locator('html:not(.resting)').waitFor();

/** Where a spot of the map or table is on the screen. */
export async function onBoard(page: Page, x: number, y: number): Promise<[number, number]> {
  await rested(page);
  const at = await page
    .getByRole('application')
    .evaluate(
      (svg: SVGSVGElement, spot) =>
        new DOMPoint(...spot).matrixTransform(svg.getScreenCTM() ?? undefined).toJSON() as DOMPoint,
      [x, y],
    );
  return [at.x, at.y];
}

export async function tapBoard(page: Page, x: number, y: number): Promise<void> {
  await page.mouse.click(...(await onBoard(page, x, y)));
}

let files = 0;
export const newFile = () => join(scratch, `${files++}.fight`);

export function fileWith(contents: unknown): string {
  const file = join(scratch, `${files++}.json`);
  writeFileSync(file, JSON.stringify(contents));
  return file;
}

/** The open fight, downloaded for the command line. */
export async function fileOf(page: Page): Promise<string> {
  const file = newFile();
  writeFileSync(file, await downloaded(page, button(page, 'Download')));
  return file;
}

/** Fills in the GM's form, each control by its label, and rules it. */
export async function rule(page: Page, answers: Record<string, string>): Promise<void> {
  const dialog = page.getByRole('dialog');
  if ((await dialog.count()) === 0) await button(page, 'GM').click();
  await answer(dialog, answers);
  await recorded(page, () => button(page, 'Rule it').click());
}

export async function answer(form: Locator, answers: Record<string, string>): Promise<void> {
  for (const [label, value] of Object.entries(answers)) {
    const control = form.getByLabel(label, { exact: true });
    if (await control.evaluate(({ tagName }) => tagName === 'SELECT'))
      await control.selectOption(value);
    else await control.fill(value);
  }
}

export async function beginFight(page: Page, scenario: object, seed = '7'): Promise<void> {
  await page.goto(linkTo(scenario));
  await button(page, 'Fight').click();
  await page.getByLabel('Seed').fill(seed);
  await button(page, 'Begin the fight').click();
  await region(page, 'The question').waitFor();
}

/** Does something, and waits until the log has grown by it. */
export async function recorded(page: Page, deed: () => Promise<void>): Promise<void> {
  const log = page.locator('.log .story');
  await log.locator('li').first().waitFor();
  const before = await log.textContent();
  await deed();
  await eventually(async () => assert.notEqual(await log.textContent(), before));
}

export function command(page: Page, text: string): Promise<void> {
  return recorded(page, async () => {
    await page.getByLabel('Or type a command').fill(text);
    await button(page, 'Do it').click();
  });
}
