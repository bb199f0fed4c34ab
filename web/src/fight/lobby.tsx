// Starting a fight.
import { useState } from 'preact/hooks';
import { PlayedDialog } from '../aftermath/played';
import type { Game } from '../engine/results';
import { GroundFields } from '../ground/fields';
import { ScenariosDialog } from '../muster/examples';
import { jobOn, type Scenario } from '../muster/scenario';
import { RulesFields, Switched } from '../muster/switches';
import type { Draft } from '../muster/use-draft';
import { Button, Field, Segments, TextInput } from '../parts/controls';
import { shortTitle, spaced } from '../parts/format';
import { Problem, useAttempt } from '../parts/notice';
import { Panel } from '../parts/panel';
import { UndoRedo } from '../parts/undo';
import { useDiceMode } from './dice-mode';
import { Opponent } from './opponent';
import { SavedFights } from './saved-fights';
import { FIGHT, beginFight } from './saving';

interface Props {
  draft: Draft;
  game: Game;
  games: Game[];
}

/** At a real table one combat is finished before the next, unless the scenario says otherwise. */
function byCombats({ table, rules }: Scenario): string[] {
  const isSet =
    typeof rules === 'object' && Object.keys(rules).some((key) => spaced(key) === 'melee order');
  return table === 'physical' && !isSet ? ['--set=melee_order=combat'] : [];
}

function NewFight({ draft, game, games }: Props) {
  const [seed, setSeed] = useState('');
  const [isChoosing, setChoosing] = useState(false);
  const [isEntering, setEntering] = useState(false);
  const [failure, attempt] = useAttempt();
  const { scenario } = draft;
  const dice = useDiceMode(scenario.table === 'physical');
  const seeding = seed.trim() ? [`--seed=${seed.trim()}`] : [];
  const begin = () => {
    const { words, files = {} } = jobOn(
      scenario,
      'new',
      FIGHT,
      ...dice.flags,
      ...seeding,
      ...byCombats(scenario),
    );
    return beginFight(words, files);
  };
  return (
    <Panel title={`A new fight · ${shortTitle(game)}`} name="new-fight">
      <div class="opponents">
        {scenario.sides.map((side, index) => (
          <Opponent key={index} draft={draft} game={game} index={index} side={side} />
        ))}
      </div>
      <div class="row terms">
        <GroundFields draft={draft} />
        <RulesFields draft={draft} game={game} />
        <Segments label="Dice" value={dice.mode} options={dice.modes} onChange={dice.choose} />
        <Field label="Seed">
          <TextInput value={seed} placeholder="any" onChange={setSeed} />
        </Field>
      </div>
      <Switched scenario={scenario} />
      <Problem failure={failure} />
      <div class="row ways-on">
        <div class="row begin">
          <Button look="primary" icon="fight" onClick={() => attempt(begin)}>
            Begin the fight
          </Button>
          {scenario.game === 'mordheim' && (
            <Button onClick={() => setEntering(true)}>We have played it</Button>
          )}
        </div>
        <div class="row">
          <Button icon="rules" onClick={() => setChoosing(true)}>
            Scenarios
          </Button>
          <a class="button quiet" href="#odds">
            Change the fighters
          </a>
          <UndoRedo steps={draft} />
        </div>
      </div>
      {isEntering && (
        <PlayedDialog
          scenario={scenario}
          seeding={seeding}
          diceFlags={dice.flags}
          onClose={() => setEntering(false)}
        />
      )}
      {isChoosing && (
        <ScenariosDialog draft={draft} games={games} onClose={() => setChoosing(false)} />
      )}
    </Panel>
  );
}

export function Lobby(props: Props) {
  return (
    <div class="lobby">
      <NewFight {...props} />
      <SavedFights />
    </div>
  );
}
