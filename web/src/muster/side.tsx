// One wing of the Odds view: a side, its fighters, its orders and its allies.
import { useState } from 'preact/hooks';
import type { Game } from '../engine/results';
import { Arms } from '../parts/arms';
import { Button, Select, TextInput } from '../parts/controls';
import { areAllies, teamsOf } from '../parts/teams';
import { keepRoster } from '../rosters/shelf';
import { dropTarget, type Brought } from './bring';
import { rosterOf } from './fielding';
import { LedgerFields } from './ledger';
import { OtherKeys } from './other-keys';
import { Reinforcements, RosterButton } from './reinforcements';
import { ledgerOf, namesIn, withSide, type Ledger, type Side } from './scenario';
import { allied, transferred, withEntry, withFighters, withSideName, withoutSide } from './sides';
import type { Draft } from './use-draft';
import { useSideReadings } from './use-readings';
import { Warband, strengthOf } from './warband';

const TARGETS = [
  ['spread', 'Pair off'],
  ['first', 'The first listed'],
  ['weakest', 'The weakest'],
  ['random', 'Anyone, at random'],
] as const;

const WITH_CONTROLS = ['name', 'fighters', 'team', 'charges', 'surprised', 'control'];

interface Props {
  draft: Draft;
  game: Game;
  index: number;
  side: Side;
}

function Targets({ draft: { scenario, change }, index, side }: Props) {
  const target = typeof side.orders?.target === 'string' ? side.orders.target : 'spread';
  const enemies = namesIn(scenario.sides.filter((other) => !areAllies(side, other)));
  const isUsual = TARGETS.some(([key]) => key === target);
  return (
    <Select
      label="Whom they attack"
      value={target}
      options={[...TARGETS, ...new Set([...enemies, ...(isUsual ? [] : [target])])]}
      onChange={(key) =>
        change(withSide(scenario, index, { orders: { ...side.orders, target: key } }))
      }
    />
  );
}

function Allies({ draft: { scenario, change }, index, side }: Props) {
  const others = teamsOf(
    scenario.sides.map((other, i) => (i === index ? { ...other, team: undefined } : other)),
  ).filter(({ places }) => places[0] !== index);
  const own = others.find(({ first }) => side.team && first.team === side.team);
  if (scenario.sides.length === 2 && !own) return null;
  return (
    <Select
      label="Allied with"
      value={String(own?.places[0] ?? -1)}
      options={[
        ['-1', 'Nobody'],
        ...others.map(({ name, places }) => [String(places[0]), name] as const),
      ]}
      onChange={(ally) => change(allied(scenario, index, Number(ally)))}
    />
  );
}

export function SidePanel(props: Props) {
  const { draft, game, index, side } = props;
  const [brought, setBrought] = useState<Brought | null>(null);
  const { scenario, change } = draft;
  const readings = useSideReadings(scenario, side);
  const ledger = ledgerOf(side);
  const hasALedger = Object.values(ledger).some((value) => value !== undefined);
  const record = (changed: Ledger) => change(withSide(scenario, index, { ...changed }));
  const transfer = (place: number) => (
    <Select
      label="Fights for"
      value={String(index)}
      options={scenario.sides.map(({ name }, i) => [String(i), name] as const)}
      onChange={(to) => change(transferred(scenario, index, place, Number(to)))}
    />
  );
  return (
    <section class={`panel wing side-${index}`} aria-label={side.name} {...dropTarget(setBrought)}>
      <header>
        <Arms side={index} />
        <TextInput
          label={`Name of side ${index + 1}`}
          value={side.name}
          onChange={(name) => change(withSideName(scenario, index, name))}
        />
        <small>{strengthOf(side.fighters, readings)}</small>
        {scenario.sides.length > 2 && (
          <Button look="bare" icon="trash" onClick={() => change(withoutSide(scenario, index))}>
            {`Remove the side ${side.name}`}
          </Button>
        )}
      </header>
      <Warband
        game={game}
        fighters={side.fighters}
        readings={readings}
        taken={namesIn(scenario.sides)}
        transfer={transfer}
        onAllow={record}
        onEntry={(place, entry) => change(withEntry(scenario, index, place, entry))}
        onChange={(fighters) => change(withFighters(scenario, index, fighters))}
      >
        <RosterButton side={side.name} onClick={() => setBrought('')} />
        <Button
          label={`Keep ${side.name} as a roster`}
          disabled={side.fighters.length === 0}
          onClick={() => keepRoster(rosterOf(scenario, side))}
        >
          Keep
        </Button>
      </Warband>
      <div class="halves">
        <Targets {...props} />
        <Allies {...props} />
      </div>
      {hasALedger && (
        <LedgerFields game={game} ledger={ledger} review={readings.review} onChange={record} />
      )}
      <OtherKeys
        holder={side}
        owner={side.name}
        shown={[...WITH_CONTROLS, ...Object.keys(ledger), 'orders.target']}
        onChange={(changed) => change(withSide(scenario, index, changed))}
      />
      {brought !== null && (
        <Reinforcements {...props} brought={brought} onClose={() => setBrought(null)} />
      )}
    </section>
  );
}
