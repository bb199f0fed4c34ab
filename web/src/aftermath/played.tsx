// A battle that was played without Fray: who won, who fell, and who felled him.
import { useEffect, useState } from 'preact/hooks';
import { runJob } from '../engine/run';
import { FIGHT, beginFight } from '../fight/saving';
import type { Shown } from '../fight/shown';
import { quoted } from '../fight/words';
import { jobOn, withGround, type Scenario } from '../muster/scenario';
import { Chips, Toggle } from '../parts/chips';
import { Button, Segments, Select } from '../parts/controls';
import { Dialog } from '../parts/dialog';
import { Problem, useAttempt } from '../parts/notice';

/** By the name of each who fell, the one who felled him, or '' for nobody. */
type Fallen = Map<string, string>;

/** A fight in which nothing has happened yet, and no side plays by itself. */
function unplayed(scenario: Scenario, flags: string[]) {
  const sides = scenario.sides.map((side) => ({ ...side, control: 'player' }));
  const onATable = withGround({ ...scenario, sides }, { table: 'physical' });
  return runJob<Shown>({ ...jobOn(onATable, 'new', FIGHT, ...flags), keep: FIGHT });
}

const commandsFor = (winner: string, fallen: Fallen) =>
  [
    winner ? `gm end ${quoted(winner)} wins` : 'gm end',
    ...[...fallen].map(([name, by]) => `gm out ${quoted(name)}${by && ` by ${quoted(by)}`}`),
    'aftermath',
  ].join('; ');

interface CasualtyProps {
  side: string;
  shown: Shown;
  fallen: Fallen;
  onChange: (fallen: Fallen) => void;
}

function Casualties({ side, shown, fallen, onChange }: CasualtyProps) {
  const namesOf = (isOurs: boolean) =>
    shown.fighters.filter((one) => (one.side === side) === isOurs).map(({ name }) => name);
  const toggle = (name: string) => {
    const next = new Map(fallen);
    if (!next.delete(name)) next.set(name, '');
    onChange(next);
  };
  return (
    <>
      <h3>{side}</h3>
      <Chips label="Fallen">
        {namesOf(true).map((name) => (
          <Toggle key={name} isOn={fallen.has(name)} onChange={() => toggle(name)}>
            {name}
          </Toggle>
        ))}
      </Chips>
      <div class="row">
        {namesOf(true)
          .filter((name) => fallen.has(name))
          .map((name) => (
            <Select
              key={name}
              label={`${name} fell to`}
              value={fallen.get(name) ?? ''}
              options={[['', 'Nobody of note'], ...namesOf(false)]}
              onChange={(by) => onChange(new Map(fallen).set(name, by))}
            />
          ))}
      </div>
    </>
  );
}

interface Props {
  scenario: Scenario;
  seeding: string[];
  diceFlags: string[];
  onClose: () => void;
}

export function PlayedDialog({ scenario, seeding, diceFlags, onClose }: Props) {
  const [begun, setBegun] = useState<Awaited<ReturnType<typeof unplayed>>>();
  const [winner, setWinner] = useState(scenario.sides[0]?.name ?? '');
  const [fallen, setFallen] = useState<Fallen>(new Map());
  const [failure, attempt] = useAttempt();
  useEffect(() => void attempt(async () => setBegun(await unplayed(scenario, seeding))), []);
  const sides = scenario.sides.map(({ name }) => name);
  const enter = () =>
    beginFight(['do', FIGHT, ...diceFlags, '--', commandsFor(winner, fallen)], {
      [FIGHT]: begun?.kept ?? '',
    });
  return (
    <Dialog title="A battle that you have played" isWide onClose={onClose}>
      <Segments
        label="Who won"
        value={winner}
        options={[...sides, ['', 'Nobody']]}
        onChange={setWinner}
      />
      {begun &&
        sides.map((side) => (
          <Casualties
            key={side}
            side={side}
            shown={begun.result}
            fallen={fallen}
            onChange={setFallen}
          />
        ))}
      <Problem failure={failure} />
      <Button look="primary" disabled={!begun} onClick={() => attempt(enter)}>
        On to the injuries
      </Button>
    </Dialog>
  );
}
