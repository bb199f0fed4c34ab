// Combats and shots as cards: who strikes when and what he needs, and the results that players tap in.
import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { Toggle } from '../parts/chips';
import { Button } from '../parts/controls';
import { capital, classes } from '../parts/format';
import { reasonsInWords } from '../parts/story';
import type { Acting } from './acting';
import {
  legalIn,
  type Action,
  type Attack,
  type CombatCard,
  type Pending,
  type Striker,
} from './pending';
import type { Shown } from './shown';

function Needs({ attack, showsWhy }: { attack: Attack; showsWhy: boolean }) {
  const { count, weapon, target, needs, defences = [] } = attack;
  const worthShowing = needs.filter(
    ({ roll, text }) => showsWhy || roll !== 'save' || text !== 'never',
  );
  return (
    <div class={classes('attack', showsWhy && 'why')}>
      <i>
        {count} × {weapon} at {target}
      </i>{' '}
      {worthShowing.map(({ roll, text, reasons }) => (
        <span key={roll} class={roll}>
          {roll} <b>{text}</b> {showsWhy && <small>{reasonsInWords(reasons)}</small>}{' '}
        </span>
      ))}
      {defences.length > 0 && (
        <span class="defences">
          {target} has: {defences.join(', ')}
        </span>
      )}
    </div>
  );
}

interface CardProps {
  shown: Shown;
  card: CombatCard;
  showsWhy: boolean;
  extra?: (striker: Striker) => ComponentChildren;
}

function Card({ shown, card, showsWhy, extra }: CardProps) {
  return (
    <ol class="combat-card" aria-label="Who strikes when" tabIndex={0}>
      {card.fighters.map((striker) => {
        const fighter = shown.fighters.find(({ name }) => name === striker.name);
        const side = shown.sides.findIndex(({ name }) => name === fighter?.side);
        const { status, wounds = 0, max_wounds: most = 0 } = fighter ?? {};
        const state = [
          striker.strike,
          status !== 'standing' && status,
          most > 1 && `W ${wounds}/${most}`,
        ];
        return (
          <li key={striker.name} class={`side-${side}`}>
            <h3>
              {striker.name} <small>{state.filter(Boolean).join(' · ')}</small>
            </h3>
            {extra?.(striker)}
            {striker.attacks.map((attack, i) => (
              <Needs key={i} attack={attack} showsWhy={showsWhy} />
            ))}
          </li>
        );
      })}
    </ol>
  );
}

function Heading({
  children,
  why,
}: {
  children: string;
  why: ReturnType<typeof useState<boolean>>;
}) {
  return (
    <div class="row spread">
      <h2 class="prompt" aria-live="polite">
        {children}
      </h2>
      <Toggle isOn={!!why[0]} onChange={why[1]}>
        Why
      </Toggle>
    </div>
  );
}

interface Props {
  shown: Shown;
  pending: Pending;
  cards: CombatCard[];
  acting: Acting;
}

const namesOn = ({ fighters }: CombatCard) => fighters.map(({ name }) => name);

export function Combats({ shown, pending, cards, acting }: Props) {
  const [index, setIndex] = useState(0);
  const why = useState<boolean>();
  const card = cards[index];
  const listed = legalIn(pending).find(
    ({ target, options }) =>
      card && namesOn(card).includes(target ?? '') && !options.auto && !options.by_hand,
  );
  if (!card || !listed) return null;
  const lookOf = (mode: string) => (acting.diceMode === mode ? 'primary' : undefined);
  return (
    <>
      <Heading why={why}>
        {cards.length > 1 ? 'Which combat is next?' : 'One combat is left.'}
      </Heading>
      {cards.length > 1 && (
        <div class="chips combats" role="group" aria-label="The combats">
          {cards.map((other, i) => (
            <Toggle key={i} isOn={i === index} onChange={() => setIndex(i)}>
              <span>{namesOn(other).join(', ')}</span>
            </Toggle>
          ))}
        </div>
      )}
      <Card shown={shown} card={card} showsWhy={!!why[0]} />
      <div class="answers">
        <Button look={lookOf('fray')} onClick={() => acting.leaveToFray(`${listed.command} auto`)}>
          Fray rolls it
        </Button>
        <Button look={lookOf('ask')} onClick={() => acting.act(listed.command)}>
          Blow by blow
        </Button>
        <Button look={lookOf('results')} onClick={() => acting.act(`${listed.command} by hand`)}>
          Tap in results
        </Button>
      </div>
    </>
  );
}

function harmOf({ options: { harm, by } }: Action): string {
  const words = harm === 'wounded' ? 'Loses a Wound' : capital(String(harm));
  return typeof by === 'string' ? `${words} by ${by}` : words;
}

export function Results({
  shown,
  pending,
  cards,
  acting,
  onOther,
}: Props & { onOther: () => void }) {
  const why = useState<boolean>();
  const isShot = pending.question?.about === 'shot result';
  /** Nothing can follow the fall of a shot's one target, so that tap is the last. */
  const give = ({ command, options }: Action) =>
    acting.act(isShot && options.harm !== 'wounded' ? `${command}; done` : command);
  const results = ({ name, result }: Striker) => (
    <div class="chips" role="group" aria-label={`What became of ${name}`}>
      {legalIn(pending)
        .filter(({ target }) => target === name)
        .map((action) => (
          <Toggle
            key={action.command}
            isOn={action.options.harm === result}
            onChange={() => void give(action)}
          >
            {harmOf(action)}
          </Toggle>
        ))}
    </div>
  );
  const hasFallen = cards.some(({ fighters }) => fighters.some(({ result }) => result));
  return (
    <>
      <Heading why={why}>Roll it, and tap what befell each.</Heading>
      {cards.map((card, i) => (
        <Card key={i} shown={shown} card={card} showsWhy={!!why[0]} extra={results} />
      ))}
      <div class="answers">
        <Button onClick={onOther}>Another result…</Button>
        <Button look="primary" onClick={() => acting.act('done')}>
          {hasFallen ? 'Done' : 'Nobody falls'}
        </Button>
      </div>
    </>
  );
}
