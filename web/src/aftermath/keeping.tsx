// The way into the post-battle sequence, and out of it to the kept warbands and the next battle.
import { createContext } from 'preact';
import { useContext, useEffect, useState } from 'preact/hooks';
import type { Acting } from '../fight/acting';
import { fielded } from '../muster/fielding';
import type { Roster } from '../muster/scenario';
import type { Draft } from '../muster/use-draft';
import { Button } from '../parts/controls';
import { counted } from '../parts/format';
import { Problem, announce, useAttempt } from '../parts/notice';
import { Amendments } from './amend';
import { applyBattle, keepingOf, type Keeping, type PostBattle } from './books';

/** The scenario from which the next fight will begin. */
export const NextBattle = createContext<Draft | undefined>(undefined);

/** Else the next fight would field the warband as it was. */
async function fieldAgain(draft: Draft | undefined, warband: Roster): Promise<void> {
  const index = draft?.scenario.sides.findIndex(({ name }) => name === warband.name) ?? -1;
  if (draft?.scenario.game === warband.game && index >= 0)
    draft.change(await fielded(draft.scenario, index, warband));
}

const IN_WORDS: Record<Keeping, string> = {
  'not kept': 'Not kept yet.',
  kept: 'Kept under Rosters.',
  'kept otherwise': 'The kept roster differs from this: keep it again.',
};

function Keeper({ id, warband, act }: { id: string; warband: Roster; act: Acting['act'] }) {
  const draft = useContext(NextBattle);
  const [failure, attempt] = useAttempt();
  const [keeping, setKeeping] = useState<Keeping>('not kept');
  useEffect(
    () => void attempt(async () => setKeeping(await keepingOf(id, warband))),
    [id, JSON.stringify(warband)],
  );
  const { name, fighters, gold = 0, shards = 0 } = warband;
  const warriors = fighters.reduce((sum, { count = 1 }) => sum + count, 0);
  const keep = async () => {
    if (!(await applyBattle(id, warband))) return;
    await fieldAgain(draft, warband);
    setKeeping('kept');
    announce(`${name} are kept under Rosters, ready for the next battle.`);
  };
  if (warriors === 0) return <p>{name} are no more.</p>;
  return (
    <div class="stack" role="group" aria-label={name}>
      <div class="row">
        <p>
          <b>{name}</b>: {counted(warriors, 'warrior')}, {gold} gc, {counted(shards, 'shard')}.{' '}
          {IN_WORDS[keeping]}
        </p>
        <Button
          look={keeping === 'kept' ? undefined : 'primary'}
          icon="rosters"
          onClick={() => attempt(keep)}
        >
          {`Keep ${name} for the next battle`}
        </Button>
      </div>
      <Problem failure={failure} />
      <Amendments warband={warband} act={act} />
    </div>
  );
}

export function AfterTheBattle({ books, act }: { books: PostBattle; act: Acting['act'] }) {
  if (books.stage === 'not begun')
    return (
      <Button look="primary" icon="odds" onClick={() => act('aftermath')}>
        Injuries, experience and income
      </Button>
    );
  return (
    <div class="aftermath stack">
      {books.warbands.map((warband) => (
        <Keeper key={warband.name} id={books.id} warband={warband} act={act} />
      ))}
    </div>
  );
}
