// The open question, and the ways to answer it.
import { useState } from 'preact/hooks';
import { Button } from '../parts/controls';
import { sentence } from '../parts/format';
import type { Acting } from './acting';
import { ChoiceButtons } from './choices';
import { Combats, Results } from './combat';
import { destinationsOf } from './destinations';
import { DiceWanted } from './dice';
import { FormPanel, MoreButton } from './form-panel';
import { Hints } from './hints';
import type { Intent } from './intent';
import { SideQuestion, isTappedOut } from './miniatures';
import { actionsOf, actorsOf, type Pending } from './pending';
import { Picks } from './picks';
import type { Fight } from './use-fight';

/** With more, they are shown for one target at a time. */
const MOST_CHOICES_AT_ONCE = 10;

interface Props {
  fight: Fight;
  pending: Pending;
  intent: Intent;
  acting: Acting;
}

/** The engine's prompt, but for those that say what to type. */
function promptOf({ prompt, question, side, fighter }: Pending): string {
  const { about = '', charges_open: chargesOpen, height = 0 } = question ?? {};
  if (about === 'movement' || about === 'shooting')
    return `The ${about} phase of ${side ?? ''}${chargesOpen ? ', charges first' : ''}`;
  return about === 'edge'
    ? `Is ${fighter ?? ''} within 1″ of an edge, with a drop of ${height}″?`
    : prompt;
}

function Aids({ fight, pending, intent, acting: { act } }: Props) {
  const [isHinted, setHinted] = useState(false);
  return (
    <>
      {isHinted && <Hints fight={fight} act={act} />}
      <div class="answers">
        <MoreButton pending={pending} intent={intent} />
        {/* Fray cannot see a real table, so it cannot weigh a choice on one. */}
        {fight.shown.table !== 'physical' && (
          <Button onClick={() => setHinted(!isHinted)}>{isHinted ? 'No hint' : 'Hint'}</Button>
        )}
        {pending.kind !== 'fact' && <Button onClick={() => act('auto')}>Follow orders</Button>}
      </div>
    </>
  );
}

function Choices(props: Props) {
  const { pending, intent, acting } = props;
  const { actor, pick } = intent;
  const [aimedAt, setAimedAt] = useState('');
  const his = actionsOf(pending, actor).filter((action) => action.legal);
  const named = new Set(his.flatMap((action) => action.target ?? []));
  const targets = his.length > MOST_CHOICES_AT_ONCE && named.size > 1 ? [...named] : [];
  const target = targets.includes(aimedAt) ? aimedAt : targets[0];
  const actors = pending.whole_side && actor ? [...new Set([...actorsOf(pending), actor])] : [];
  return (
    <>
      <h2 class="prompt" aria-live="polite">
        {sentence(promptOf(pending))}
      </h2>
      <div class="row who">
        <Picks
          label="Who acts"
          options={actors}
          chosen={actor}
          onChoose={(name) => pick({ actors: [name] })}
        />
        <Picks label="Against" options={targets} chosen={target} onChoose={setAimedAt} />
      </div>
      <ChoiceButtons
        actions={his.filter((action) => !target || (action.target ?? target) === target)}
        destinations={destinationsOf(pending, actor)}
        act={acting.act}
      />
      <Aids {...props} />
    </>
  );
}

/** Give it a key for each revision, so that nothing half answered outlasts its question. */
export function Question(props: Props) {
  const { fight, pending, intent, acting } = props;
  const { actors, draft, pick } = intent;
  const parts = { shown: fight.shown, pending, acting };
  const cards = pending.question?.cards;
  if (pending.die) return <DiceWanted {...parts} die={pending.die} />;
  if (draft)
    return (
      <>
        <h2 class="prompt">{actors.join(', ')}</h2>
        <FormPanel
          {...parts}
          actors={actors}
          draft={draft}
          act={acting.act}
          onClose={() => pick({ draft: undefined })}
        />
      </>
    );
  if (cards && pending.kind === 'combat') return <Combats {...parts} cards={cards} />;
  if (cards)
    return <Results {...parts} cards={cards} onOther={() => pick({ draft: { verb: 'result' } })} />;
  return isTappedOut(fight.shown) ? (
    <SideQuestion {...parts} intent={intent} />
  ) : (
    <Choices {...props} />
  );
}
