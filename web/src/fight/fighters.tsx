// The fighters as they stand: in their order of play, or as warbands and their melees.
import type { ComponentChildren } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { inWords } from '../muster/entry';
import { Arms } from '../parts/arms';
import { Gauge } from '../parts/bar';
import { classes, counted } from '../parts/format';
import { Icon } from '../parts/icon';
import { Panel } from '../parts/panel';
import { sideOf, type Effect, type Shown, type ShownFighter } from './shown';
import { tagOf } from './tags';
import { anchorOf, type OnTap } from './taps';

export interface Props {
  shown: Shown;
  /** Who is to act, or has been picked to. */
  actor: string | undefined;
  onTap?: OnTap;
}

function particularsOf({ effect, rounds_left: rounds, uses = [] }: Effect): string {
  const left = [
    ...uses.map((use) => counted(use.left, 'use')),
    ...(rounds ? [counted(rounds, 'round')] : []),
  ];
  return [effect, ...left.map((text) => `${text} left`)].filter(Boolean).join(' · ');
}

/** What the GM or a rule has put on him, and what he has used up. */
function Effects({ fighter: { effects, uses = [], changed = {} } }: { fighter: ShownFighter }) {
  const marks = [
    ...Object.entries(changed).map(([name, value]) => [name, inWords(value)]),
    ...effects.map((effect) => [effect.name, particularsOf(effect)]),
    ...uses.flatMap(({ name, left, of }) => (left < of ? [[name, `${left} of ${of} left`]] : [])),
  ];
  return marks.map(([name, particulars], i) => (
    <span key={i} class="mark effect">
      <i>{name}</i> {particulars}{' '}
    </span>
  ));
}

function Marks({ fighter }: { fighter: ShownFighter }) {
  const { out, status, conditions, half_actions: halves, notes = [] } = fighter;
  const states = new Set([...(status === 'standing' ? [] : [status]), ...(out ? [] : conditions)]);
  const defences = out ? [] : (['parry', 'dodge'] as const).filter((name) => fighter[name]);
  return (
    <span class="marks">
      {[...states].map((state) => (
        <span key={state} class="mark state">
          {state}{' '}
        </span>
      ))}
      {!out && <Effects fighter={fighter} />}
      {!out && !!halves && (
        <span class="mark left">
          {halves === 1 ? '◐ 1 half action' : `● ${halves} half actions`}{' '}
        </span>
      )}
      {defences.map((name) => (
        <span key={name} class="mark left">
          {name}{' '}
        </span>
      ))}
      {!out && (
        <small>
          {[
            ...notes.filter((note) => !states.has(note)),
            ...(fighter.plan ? [`plans: ${fighter.plan}`] : []),
          ].join(' · ')}
        </small>
      )}
    </span>
  );
}

function Wounds({ fighter, side }: { fighter: ShownFighter; side: number }) {
  const { wounds, max_wounds: most = 1, health } = fighter;
  if (wounds === undefined) return <small>{health}</small>;
  return (
    <>
      <span class="unseen">Wounds </span>
      {wounds}
      <small>/{most}</small>
      <Gauge fraction={wounds / Math.max(most, 1)} fill={side} />
    </>
  );
}

function Card({ shown, actor, onTap, fighter }: Props & { fighter: ShownFighter }) {
  const side = sideOf(shown, fighter);
  const { name } = fighter;
  return (
    <li>
      <button
        type="button"
        class={classes('card', `side-${side}`, fighter.out && 'out')}
        aria-current={name === actor || undefined}
        onClick={(event) => onTap?.({ fighter }, anchorOf(event.currentTarget))}
      >
        <span class="token">
          <Arms side={side} tag={tagOf(name, shown.fighters)} />
        </span>
        <b>{name}</b>{' '}
        <span class="wounds">
          <span class="unseen">of {fighter.side}, </span>
          {!fighter.out && <Wounds fighter={fighter} side={side} />}
        </span>{' '}
        <Marks fighter={fighter} />
      </button>
    </li>
  );
}

export function Cards(props: Props & { fighters: ShownFighter[] }) {
  return (
    <ol class="cards">
      {props.fighters.map((fighter) => (
        <Card key={fighter.name} {...props} fighter={fighter} />
      ))}
    </ol>
  );
}

function SidesKey({ sides }: Pick<Shown, 'sides'>) {
  return (
    <ul class="key" aria-label="The sides">
      {sides.map(({ name, team }, i) => (
        <li key={name}>
          <Arms side={i} /> {name} {team && <small>({team})</small>}
        </li>
      ))}
    </ul>
  );
}

export function OrderOfPlay(props: Props & { children: ComponentChildren }) {
  const { order, fighters } = props.shown;
  const list = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const card = list.current?.querySelector<HTMLElement>('[aria-current]');
    if (card) list.current?.scrollTo(0, card.offsetTop - list.current.clientHeight / 2);
  }, [props.actor]);
  return (
    <Panel title={props.shown.table ? 'The fighters' : 'Order of play'} name="order">
      <SidesKey sides={props.shown.sides} />
      <div class="roll-call" ref={list}>
        <Cards
          {...props}
          fighters={order.flatMap(
            (name) => fighters.find((fighter) => fighter.name === name) ?? [],
          )}
        />
      </div>
      {props.children}
    </Panel>
  );
}

/** The groups that are joined by contact. */
function meleesOf(fighters: ShownFighter[]): ShownFighter[][] {
  const left = new Set(fighters.filter((fighter) => !fighter.out && fighter.contacts?.length));
  const melees: ShownFighter[][] = [];
  for (const first of left) {
    const melee = new Set([first]);
    for (const member of melee) {
      left.delete(member);
      for (const other of left) if (member.contacts?.includes(other.name)) melee.add(other);
    }
    melees.push(fighters.filter((fighter) => melee.has(fighter)));
  }
  return melees;
}

function Facing(props: Props & { fighters: ShownFighter[]; title: string; isMelee?: boolean }) {
  const { shown, fighters, title } = props;
  const groups = shown.sides
    .map(({ name }) => fighters.filter((fighter) => fighter.side === name))
    .filter((group) => group.length > 0 || shown.sides.length === 2);
  return (
    <section class={classes('facing', props.isMelee && 'melee')} aria-label={title}>
      <h3>
        {props.isMelee && <Icon name="fight" />} {title}
      </h3>
      {groups.map((group, i) => (
        <Cards key={i} {...props} fighters={group} />
      ))}
    </section>
  );
}

export function Warbands(props: Props & { children: ComponentChildren }) {
  const { fighters, sides } = props.shown;
  const melees = meleesOf(fighters);
  const engaged = new Set(melees.flat());
  const free = fighters.filter((fighter) => !engaged.has(fighter));
  const losses = (name: string) => {
    const own = fighters.filter((fighter) => fighter.side === name);
    return `${own.filter((fighter) => fighter.out).length} of ${own.length} out`;
  };
  return (
    <section class="panel warbands" aria-label="The warbands">
      <header>
        {sides.map(({ name, team }, i) => (
          <h2 key={i} class={`side-${i}`}>
            <Arms side={i} /> {name}{' '}
            <small>{[team, losses(name)].filter(Boolean).join(' · ')}</small>
          </h2>
        ))}
      </header>
      <div class="roll-call">
        {melees.map((melee, i) => (
          <Facing
            key={i}
            {...props}
            fighters={melee}
            title={melees.length > 1 ? `Melee ${i + 1}` : 'Melee'}
            isMelee
          />
        ))}
        {free.length > 0 && (
          <Facing {...props} fighters={free} title={melees.length ? 'The rest' : 'The fighters'} />
        )}
      </div>
      {props.children}
    </section>
  );
}
