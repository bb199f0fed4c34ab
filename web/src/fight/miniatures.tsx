// A side's movement and shooting with real miniatures: tap who acts, and then the enemy.
import { ask } from '../parts/ask';
import { Toggle } from '../parts/chips';
import { Button } from '../parts/controls';
import { capital, classes, sentence } from '../parts/format';
import type { Acting } from './acting';
import { titleOf } from './choices';
import { MoreButton } from './form-panel';
import type { Intent } from './intent';
import { actionsOf, actorsOf, formsOf, type Action, type Pending } from './pending';
import { isFriend, sideOf, type Shown, type ShownFighter } from './shown';
import { anchorOf, type OnTap } from './taps';
import { SET, commandOf, spokenBy, wordsOf, type Filled } from './words';

/** What a tap on an enemy does in each phase, and the forms that have a button of their own. */
const PHASES: Record<string, { verb: string; forms: string[] } | undefined> = {
  movement: { verb: 'charge', forms: ['climb', 'charge'] },
  shooting: { verb: 'shoot', forms: ['cast'] },
};

/** The flags of a shot that are wanted often enough to stand beside it. */
const FACTS = ['long', 'cover', 'moved', 'once', 'by_hand'];

const phaseOf = ({ table, pending }: Shown) =>
  table === 'physical' ? PHASES[pending?.question?.about ?? ''] : undefined;

export const isTappedOut = (shown: Shown) => phaseOf(shown) !== undefined;

const factsOf = ({ facts }: Intent, { diceMode }: Acting): Filled =>
  facts ?? (diceMode === 'results' ? { by_hand: SET } : {});

/** False where the tap does not say what he does, so that a menu has to ask. */
export function aimAt(shown: Shown, enemy: ShownFighter, intent: Intent, acting: Acting): boolean {
  const { pending, fighters } = shown;
  const forms = pending ? formsOf(pending, intent.actor) : [];
  const form = forms.find(({ verb }) => verb === phaseOf(shown)?.verb);
  if (!pending || !form || isFriend(shown, enemy)) return false;
  const filled = { ...factsOf(intent, acting), target: [enemy.name] };
  const own = fighters.find(({ name }) => name === intent.actor)?.height ?? 0;
  const rise = (enemy.height ?? 0) - own;
  if (form.verb === 'charge' && rise !== 0) {
    const way = { [rise > 0 ? 'climbing' : 'diving']: SET, height: [String(Math.abs(rise))] };
    intent.pick({ draft: { verb: form.verb, filled: { ...filled, ...way } } });
  } else {
    void acting.act(commandOf(pending, intent.actors, form, filled));
  }
  return true;
}

function stateOf({ status, contacts = [], height = 0, conditions }: ShownFighter): string {
  const state =
    status === 'standing' ? [contacts.length > 0 && 'in melee', ...conditions] : [status];
  return [...state, height > 0 && `${height}″ up`].filter(Boolean).join(', ');
}

export function Lineups({ shown, intent, onTap }: { shown: Shown; intent: Intent; onTap: OnTap }) {
  const { pending, sides, fighters } = shown;
  const able = pending ? actorsOf(pending) : [];
  const isActive = (side: string) => side === pending?.side;
  const isShown = ({ name, side, out }: ShownFighter) =>
    !out && (!isActive(side) || shown.phase === 'movement' || able.includes(name));
  const inTurn = sides.toSorted((a, b) => Number(isActive(b.name)) - Number(isActive(a.name)));
  return (
    <div class="lineups">
      {inTurn.map(({ name: side }) => (
        <div key={side} role="group" aria-label={side}>
          {fighters
            .filter((fighter) => fighter.side === side && isShown(fighter))
            .map((fighter) => (
              <button
                key={fighter.name}
                type="button"
                class={classes(
                  `model side-${sideOf(shown, fighter)}`,
                  isActive(side) && !able.includes(fighter.name) && 'spent',
                )}
                aria-pressed={isActive(side) ? intent.actors.includes(fighter.name) : undefined}
                onClick={(event) => onTap({ fighter }, anchorOf(event.currentTarget))}
              >
                <b>{fighter.name}</b> <small>{stateOf(fighter)}</small>
              </button>
            ))}
        </div>
      ))}
    </div>
  );
}

interface Props {
  shown: Shown;
  pending: Pending;
  intent: Intent;
  acting: Acting;
}

function GroupToggle({ shown: { fighters }, pending, intent }: Props) {
  const group = fighters.find(({ name }) => name === intent.actor)?.group;
  const able = actorsOf(pending);
  const members = fighters.flatMap((one) =>
    one.group === group && able.includes(one.name) ? one.name : [],
  );
  if (!group || members.length < 2) return null;
  return (
    <Toggle
      isOn={intent.actors.length > 1}
      onChange={(isOn) => intent.pick({ actors: isOn ? members : intent.actors.slice(0, 1) })}
    >
      All {members.length}
    </Toggle>
  );
}

function Deeds(props: Props) {
  const { shown, pending, intent, acting } = props;
  const forms = formsOf(pending, intent.actor);
  const facts = factsOf(intent, acting);
  const flags = forms.find(({ verb }) => verb === 'shoot')?.slots ?? [];
  const plain = actionsOf(pending, intent.actor).filter(
    (one) => one.legal && one.actor && !one.target,
  );
  const chip = (title: string, onClick: () => unknown) => (
    <button key={title} type="button" class="chip" onClick={onClick}>
      {title}
    </button>
  );
  return (
    <div class="chips deeds" role="group" aria-label="What he does">
      <GroupToggle {...props} />
      {flags
        .filter(({ name }) => FACTS.includes(name))
        .map(({ name, word }) => (
          <Toggle
            key={name}
            isOn={!!facts[name]}
            onChange={(isOn) =>
              intent.pick({ facts: { ...facts, [name]: isOn ? SET : undefined } })
            }
          >
            {capital(word ?? '')}
          </Toggle>
        ))}
      {plain.map(({ command }) =>
        chip(titleOf(command, []), () =>
          acting.act(
            intent.actors.length > 1
              ? spokenBy(pending, intent.actors, wordsOf(command).deed)
              : command,
          ),
        ),
      )}
      {phaseOf(shown)
        ?.forms.filter((verb) => forms.some((form) => form.verb === verb))
        .map((verb) => chip(`${capital(verb)}…`, () => intent.pick({ draft: { verb } })))}
    </div>
  );
}

function adviceFor({ shown, pending, intent }: Props): string {
  const verb = phaseOf(shown)?.verb;
  const mayAim = formsOf(pending, intent.actor).some((form) => form.verb === verb);
  const who = intent.actors.length > 1 ? `${intent.actors.length} of them` : (intent.actor ?? '');
  if (mayAim) return `${who}: tap an enemy to ${verb ?? ''}.`;
  return pending.question?.charges_open === false
    ? `${who}: the charges are over.`
    : 'Tap who acts.';
}

/** Giving up stands beside the button that ends a phase, and its note says what is at stake. */
async function isMeant({ command, verb, note }: Action): Promise<boolean> {
  if (verb !== 'rout' || !note) return true;
  const title = titleOf(command, []);
  return (await ask(`${title}?`, sentence(`this ${note}`), [title, 'Fight on'])) === title;
}

export function SideQuestion(props: Props) {
  const { shown, pending, intent, acting } = props;
  const sides = pending.actions.filter(({ legal, actor }) => legal && !actor);
  return (
    <>
      <h2 class="prompt" aria-live="polite">
        {adviceFor(props)}
      </h2>
      <Deeds {...props} />
      <div class="answers">
        <MoreButton pending={pending} intent={intent} />
        {sides.map((action) => (
          <Button
            key={action.command}
            look={action.verb === 'next' ? 'primary' : undefined}
            onClick={async () => (await isMeant(action)) && acting.act(action.command)}
          >
            {action.verb === 'next' ? `End the ${shown.phase ?? ''}` : titleOf(action.command, [])}
          </Button>
        ))}
      </div>
    </>
  );
}
