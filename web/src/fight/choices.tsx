// Legal choices as buttons, and barred ones with their reasons.
import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { CatalogueRow } from '../engine/results';
import { capital, classes, sentence } from '../parts/format';
import type { Destination } from './destinations';
import type { Action } from './pending';
import { wordsOf } from './words';

export type Act = (command: string) => unknown;

/** The game's rules, of which one that is named for a verb says what it does. */
export const KnownRules = createContext<CatalogueRow[]>([]);

/** Choices that pass, and so stand apart from those that do something. */
const PASSES = ['end', 'next', 'no', 'done'];
const COSTS = ['', 'half action', 'full action'];

export function titleOf(command: string, destinations: Destination[]): string {
  const letter = destinations.find((known) => known.command === command)?.letter;
  const { deed } = wordsOf(command);
  return capital(letter ? deed.replace(/\S+$/, letter) : deed);
}

function glossOf({ verb, note, cost = 0, item, options }: Action, rules: CatalogueRow[]): string {
  if (item) return note ?? '';
  if (verb === 'next') return 'ends the phase';
  if (verb === 'end') return 'gives up what he has left';
  if (options.clear) return 'if the real ruins give him a view';
  const rule = cost > 0 && !note ? rules.find(({ name }) => name === verb) : undefined;
  return rule?.effect ?? [COSTS[cost], note].filter(Boolean).join(' · ');
}

interface Props {
  actions: Action[];
  destinations: Destination[];
  act: Act;
}

export function ChoiceButtons({ actions, destinations, act }: Props) {
  const rules = useContext(KnownRules);
  const passes = ({ verb }: Action) => PASSES.includes(verb);
  return (
    <div class="choices">
      {actions
        .toSorted((a, b) => Number(passes(a)) - Number(passes(b)))
        .map((action) => (
          <button
            key={action.command}
            type="button"
            class={classes('choice', passes(action) && 'passes')}
            onClick={() => act(action.command)}
          >
            <b>{titleOf(action.command, destinations)}</b> <small>{glossOf(action, rules)}</small>
          </button>
        ))}
    </div>
  );
}

const deedsOf = (actions: Action[]) => [
  ...new Set(actions.map(({ command }) => wordsOf(command).deed)),
];

/** Those that are barred for one reason are listed together. */
export function BarredList({ barred }: { barred: Action[] }) {
  const reasons = [...new Set(barred.map(({ reason }) => reason))];
  return (
    <dl class="barred-list">
      {reasons.map((reason = '') => (
        <div key={reason}>
          <dt>{capital(deedsOf(barred.filter((one) => one.reason === reason)).join(', '))}</dt>
          <dd>{sentence(reason)}</dd>
        </div>
      ))}
    </dl>
  );
}

export function FoldedBarred({ barred }: { barred: Action[] }) {
  if (!barred.length) return null;
  return (
    <details class="folded">
      <summary>Barred, and why: {deedsOf(barred).join(', ')}</summary>
      <BarredList barred={barred} />
    </details>
  );
}
