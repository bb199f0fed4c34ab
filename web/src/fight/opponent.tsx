// One side before the fight: its arms, its profiles, and who plays it.
import { useState } from 'preact/hooks';
import type { Game } from '../engine/results';
import { Reinforcements, RosterButton } from '../muster/reinforcements';
import { withSide, type Side } from '../muster/scenario';
import type { Draft } from '../muster/use-draft';
import { Segments } from '../parts/controls';
import { Arms } from '../parts/arms';

const CONTROLS = [
  ['player', 'A player'],
  ['orders', 'Its orders'],
  ['adviser', 'The adviser'],
] as const;
const MOST_COLUMNS = 10;

interface Props {
  draft: Draft;
  game: Game;
  index: number;
  side: Side;
}

export function Opponent({ draft, game, index, side }: Props) {
  const [isChoosing, setChoosing] = useState(false);
  const keys = game.characteristics.slice(0, MOST_COLUMNS);
  const rows = side.fighters.map(({ name, count = 1, profile, misses }) => ({
    name: `${count > 1 ? `${count} × ` : ''}${name}${Number(misses) > 0 ? ' (misses this battle)' : ''}`,
    profile: (profile ?? {}) as Record<string, number | undefined>,
  }));
  return (
    <div class={`side-${index}`}>
      <header>
        <Arms side={index} />
        <h3>
          {side.name} {side.team && <small>{side.team}</small>}
        </h3>
        <RosterButton side={side.name} onClick={() => setChoosing(true)} />
      </header>
      <Segments
        label={`Who plays ${side.name}`}
        value={side.control ?? 'player'}
        options={CONTROLS}
        onChange={(control) => draft.change(withSide(draft.scenario, index, { control }))}
      />
      <p class="aside">{rows.map(({ name }) => name).join(', ')}</p>
      <table class="profiles">
        <thead>
          <tr>
            <td />
            {keys.map((key) => (
              <th key={key} scope="col">
                {key}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(({ name, profile }, i) => (
            <tr key={i}>
              <th scope="row">{name}</th>
              {keys.map((key) => (
                <td key={key}>{profile[key] ?? '–'}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      {isChoosing && (
        <Reinforcements {...{ draft, game, index }} brought="" onClose={() => setChoosing(false)} />
      )}
    </div>
  );
}
