// The page reads files as the command line does, though its YAML and its code pages are JavaScript's.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { Engine } from '../src/engine/wasm';
import type { Roster } from '../src/muster/scenario';
import { melee } from './scenarios';
import { button, open, pageTest, region, says, scratch } from './support';

const engine = new Engine(new WebAssembly.Module(readFileSync('build/web/fray.wasm')));

function bothReadings(contents: string | Uint8Array): [string, string] {
  const path = join(scratch, 'roster');
  writeFileSync(path, contents);
  const words = ['import', path, '--json'];
  return [
    engine.run({ words, files: { [path]: contents } }, 0n).output,
    spawnSync('build/fray', words, { encoding: 'utf8' }).stdout,
  ];
}

const roster = (fighters: string) => `game: mordheim\nname: Band\nfighters:\n${fighters}`;

test('every sample is read alike', () => {
  for (const name of readdirSync('tests/import/samples'))
    assert.equal(...bothReadings(readFileSync(`tests/import/samples/${name}`)));
});

test('the forms of YAML are read alike', () => {
  for (const fighters of [
    '- &a {name: A, weapons: [sword]}\n- {<<: *a, name: "B \\u00e9"}',
    '- name: Orc #2\n  notes: |\n    two\n    lines\n  skills:\n',
    "- name: 'It''s 12'\n  count: 02\n  notes: >-\n    folded\n    text",
    '- name: !!str 12\n  weapons: [sword,\n    club]\n...\n',
    '- name: A\n  name: B',
    '- name: *nobody',
    '- name: A\n\tcount: 1',
    '- name: A\n---\nname: B',
    `- name: A\n  notes: ${'['.repeat(70)}${']'.repeat(70)}`,
    `- name: A\n  notes: ${'['.repeat(50_000)}`,
  ])
    assert.equal(...bothReadings(roster(fighters)));
});

/** Both must read it, and to a fighter who has these. */
function assertBothRead(contents: string, has: object): void {
  const [ours, theirs] = bothReadings(contents);
  const [fighter] = (JSON.parse(ours) as Partial<Roster>).fighters ?? [];
  assert.equal(ours, theirs);
  assert.deepEqual(fighter, { ...fighter, ...has });
}

test('the YAML that libyaml lets pass is read alike', () => {
  const armed = { name: 'A', weapons: ['sword', 'club'] };
  assertBothRead(roster('- name: A\n  weapons: [sword,\nclub]\n'), armed);
  assertBothRead(roster('- name: A\n  weapons: [\n  sword,\n club\n]\n'), armed);
  assertBothRead(roster('- name: A\n  weapons: [sword, club]#c\n'), armed);
  assertBothRead(roster('- name: "Old\nHans"\n'), { name: 'Old Hans' });
  assertBothRead(roster("- name: 'Old\n  Hans\nHuber'\n"), { name: 'Old Hans Huber' });
});

// In the browser, since Node 20 decodes Windows-1252 as Latin-1.
pageTest('Windows-1252 and UTF-16 are read alike', async (page) => {
  const text = roster('- name: Jürgen “der Große” Müller\n');
  const files = [
    Buffer.from(text.replace('“', '\x93').replace('”', '\x94'), 'latin1'),
    Buffer.from(`\ufeff${text}`, 'utf16le'),
    Buffer.from(`\ufeff${text}`, 'utf16le').swap16(),
    Buffer.from(text, 'utf16le'),
  ];
  await open(page, melee());
  for (const buffer of files) {
    assert.match(bothReadings(buffer)[1], /Jürgen “der Große” Müller/);
    await button(page, 'Choose or paste a roster for Rats').click();
    await page.getByLabel('Open a file').setInputFiles({ name: 'band', mimeType: '', buffer });
    await says(region(page, 'Band'), 'Jürgen “der Große” Müller');
    await button(page, 'Undo').click();
  }
});

test('broken YAML is refused at the same line', () => {
  const lineOf = (output: string) => (JSON.parse(output) as { error: { line: number } }).error.line;
  for (const fighters of [
    '- name: A\n  weapons: [sword, club\n- name: B\n- name: C',
    '- name: "A\n- name: B\n- name: C',
    '- {name: A\n- {name: B}',
    '- name: A\n  count: 1\n   weapons: [sword]',
  ]) {
    const [ours, theirs] = bothReadings(roster(fighters));
    assert.equal(lineOf(ours), lineOf(theirs), `${fighters}\n${ours}${theirs}`);
  }
});
