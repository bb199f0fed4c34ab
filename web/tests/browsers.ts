// The three families of browser, behind the few things that all of their drivers can do.
// Playwright drives only its own builds of Firefox and WebKit, and these are the system's.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync } from 'node:fs';
import { createServer, type AddressInfo } from 'node:net';
import { join } from 'node:path';
import type { Readable } from 'node:stream';
import { launch, type LaunchOptions } from 'puppeteer-core';
import { eventually, programNamed, scratch } from './support';

export interface Driver {
  goto: (url: string) => Promise<unknown>;
  reload: () => Promise<unknown>;
  evaluate: (expression: string) => Promise<unknown>;
  click: (x: number, y: number) => Promise<unknown>;
  /** Control and V. */
  paste: () => Promise<unknown>;
  close: () => Promise<unknown>;
}

const WINDOW = { width: 1400, height: 900 };

async function puppet(options: LaunchOptions): Promise<Driver> {
  const browser = await launch({ ...options, defaultViewport: WINDOW });
  const page = await browser.newPage();
  return {
    goto: (url) => page.goto(url),
    reload: () => page.reload(),
    evaluate: (expression) => page.evaluate(expression),
    click: (x, y) => page.mouse.click(x, y),
    async paste() {
      await page.keyboard.down('Control');
      await page.keyboard.press('v');
      await page.keyboard.up('Control');
    },
    close: () => browser.close(),
  };
}

async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

/** WebKitGTK has no headless mode, so its driver is given a display of its own. */
async function startWebKitDriver() {
  const display = spawn('Xvfb', ['-displayfd', '3', '-screen', '0', '1500x1100x24'], {
    stdio: ['ignore', 'ignore', 'ignore', 'pipe'],
  });
  const [number] = (await once(display.stdio[3] as Readable, 'data')) as [Buffer];
  const port = await freePort();
  const home = mkdtempSync(join(scratch, 'webkit-'));
  const driver = spawn('WebKitWebDriver', [`--port=${port}`], {
    stdio: 'ignore',
    env: {
      PATH: process.env.PATH,
      HOME: home,
      DISPLAY: `:${number.toString().trim()}`,
      // With no graphics card, compositing takes most of the processor.
      WEBKIT_DISABLE_COMPOSITING_MODE: '1',
    },
  });
  const stop = () =>
    Promise.all([driver, display].filter((one) => one.kill()).map((one) => once(one, 'exit')));
  return { address: `http://127.0.0.1:${port}`, stop };
}

async function webDriver(url: string, body?: object, method = 'POST'): Promise<unknown> {
  const response = await fetch(url, { method, body: body && JSON.stringify(body) });
  const { value } = (await response.json()) as { value: unknown };
  if (!response.ok) throw new Error(JSON.stringify(value));
  return value;
}

const CONTROL = '\ue009';

function sessionAt(session: string, stop: () => Promise<unknown>): Driver {
  const act = (type: string, actions: object[]) =>
    webDriver(`${session}/actions`, { actions: [{ type, id: type, actions }] });
  return {
    goto: (url) => webDriver(`${session}/url`, { url }),
    reload: () => webDriver(`${session}/refresh`, {}),
    evaluate: (expression) =>
      webDriver(`${session}/execute/sync`, { script: `return ${expression}`, args: [] }),
    click: (x, y) =>
      act('pointer', [
        { type: 'pointerMove', x, y },
        { type: 'pointerDown', button: 0 },
        { type: 'pointerUp', button: 0 },
      ]),
    paste: () =>
      act('key', [
        ...[CONTROL, 'v'].map((value) => ({ type: 'keyDown', value })),
        ...['v', CONTROL].map((value) => ({ type: 'keyUp', value })),
      ]),
    close: () => webDriver(session, undefined, 'DELETE').finally(() => void stop()),
  };
}

async function webKit(): Promise<Driver> {
  const { address, stop } = await startWebKitDriver();
  try {
    await eventually(() => webDriver(`${address}/status`, undefined, 'GET'));
    const opened = await webDriver(`${address}/session`, { capabilities: {} });
    const session = `${address}/session/${(opened as { sessionId: string }).sessionId}`;
    await webDriver(`${session}/window/rect`, WINDOW);
    return sessionAt(session, stop);
  } catch (error) {
    await stop();
    throw error;
  }
}

export const BROWSERS: Record<string, () => Promise<Driver>> = {
  Chromium: () =>
    puppet({
      executablePath: programNamed('CHROMIUM', 'chromium'),
      args: process.getuid?.() === 0 ? ['--no-sandbox'] : [],
    }),
  Firefox: () =>
    puppet({ browser: 'firefox', executablePath: programNamed('FIREFOX', 'firefox-esr') }),
  WebKit: webKit,
};
