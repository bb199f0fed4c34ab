// A roster's odds against an enemy of the user's choice, as `fray odds A B` gives them.
import { useState } from 'preact/hooks';
import type { Game } from '../engine/results';
import type { Job } from '../engine/wasm';
import { titleOfList, warbandsOf } from '../muster/lists';
import { SAME_DICE, type Roster } from '../muster/scenario';
import { Ticker, methodOf } from '../odds/outcome';
import { useOdds } from '../odds/use-odds';
import { Select } from '../parts/controls';
import { classes } from '../parts/format';
import { Problem } from '../parts/notice';
import { Working } from '../parts/panel';

/** A built-in list's name, or a kept roster. */
function jobAgainst(roster: Roster, enemy: string | Roster): Job {
  const files = { 'ours.json': JSON.stringify(roster), 'theirs.json': JSON.stringify(enemy) };
  const theirs = typeof enemy === 'string' ? enemy : 'theirs.json';
  return { words: ['odds', 'ours.json', theirs, ...SAME_DICE], files };
}

/** Gives the picker, and the line of odds, which stands apart from it. `others` are by their ids. */
export function useEnemy(game: Game, roster: Roster, others: Map<string, Roster>) {
  const [chosen, setChosen] = useState('');
  const options = [
    ...[...others].map(([id, { name }]) => [id, `Your ${name}`] as const),
    ...warbandsOf(game).map((list) => [list.name, titleOfList(list)] as const),
  ];
  const isOn = roster.fighters.length > 0 && options.some(([key]) => key === chosen);
  const { work } = useOdds(isOn ? jobAgainst(roster, others.get(chosen) ?? chosen) : null);
  const odds = isOn ? work.value : undefined;
  const picker = options.length > 0 && (
    <>
      <Select
        label="Odds against"
        value={chosen}
        options={[['', 'Nobody'], ...options]}
        onChange={setChosen}
      />
      <Problem failure={work.failure} />
      {odds && <p class="aside">{methodOf(odds)}.</p>}
    </>
  );
  const line = isOn && (
    <div class="trial" aria-busy={work.isBusy}>
      <Working work={work} />
      <div class={classes(!work.isFresh && 'stale')}>{odds && <Ticker odds={odds} />}</div>
    </div>
  );
  return { picker, line };
}
