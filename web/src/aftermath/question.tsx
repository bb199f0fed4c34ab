// A question of the post-battle sequence, from a captive's fate to the trading post.
import { useState } from 'preact/hooks';
import type { Acting } from '../fight/acting';
import { ChoiceButtons } from '../fight/choices';
import { actorsOf, type Action, type Pending } from '../fight/pending';
import { Picks } from '../fight/picks';
import type { Fight } from '../fight/use-fight';
import { Button, Field, Form, NumberInput, Select } from '../parts/controls';
import { sentence } from '../parts/format';
import { Advice } from './advice';
import { Amendments } from './amend';

/** The questions whose answers change a duel. */
const ADVISED = ['skill', 'increase', 'calling'];

interface Props {
  fight: Fight;
  pending: Pending;
  acting: Acting;
}

/** An answer whose figure the player may lower. */
function Sum({ action, act }: { action: Action; act: Acting['act'] }) {
  const [sum, setSum] = useState(Number(action.item));
  return (
    <Form onSubmit={() => act(`${action.verb} ${sum}`)}>
      <Field label={`The ${action.verb}, in ${action.takes ?? ''}`}>
        <NumberInput value={sum} onChange={setSum} />
      </Field>
      <Button>{`Take the ${action.verb}`}</Button>
    </Form>
  );
}

function Answers({ fight, pending, acting: { act } }: Props) {
  const { actions, question } = pending;
  return (
    <>
      {ADVISED.includes(question?.about ?? '') && <Advice fight={fight} act={act} />}
      <ChoiceButtons actions={actions.filter(({ takes }) => !takes)} destinations={[]} act={act} />
      {actions.map(
        (action) => action.takes && <Sum key={action.command} action={action} act={act} />,
      )}
    </>
  );
}

/** One warrior's deals of one kind at a time. Both stay picked from one deal to the next. */
function Market({ fight, pending, acting: { act } }: Props) {
  const [picked, setPicked] = useState('');
  const [pickedVerb, setVerb] = useState('');
  const [advisedAt, setAdvisedAt] = useState<number>();
  const actors = actorsOf(pending);
  const who = actors.includes(picked) ? picked : '';
  const his = pending.actions.filter(({ actor }) => (actor ?? '') === who);
  const verbs = [...new Set(his.filter(({ item }) => item).map(({ verb }) => verb))];
  const verb = verbs.includes(pickedVerb) ? pickedVerb : verbs[0];
  const { revision } = fight.shown;
  return (
    <>
      <div class="row">
        <Select
          label="Who deals"
          value={who}
          options={[['', 'The warband'], ...actors]}
          onChange={setPicked}
        />
        <Button onClick={() => setAdvisedAt(advisedAt === revision ? undefined : revision)}>
          What is worth buying?
        </Button>
      </div>
      {advisedAt === revision && <Advice fight={fight} fighter={who || undefined} act={act} />}
      <Picks label="Deal" options={verbs} chosen={verb} onChoose={setVerb} />
      <ChoiceButtons
        actions={his.filter((action) => action.item && action.verb === verb)}
        destinations={[]}
        act={act}
      />
      <ChoiceButtons
        actions={pending.actions.filter(({ item, actor }) => !item && (actor ?? who) === who)}
        destinations={[]}
        act={act}
      />
    </>
  );
}

export function AftermathQuestion(props: Props) {
  const { fight, pending, acting } = props;
  const warband = fight.shown.post_battle?.warbands.find(({ name }) => name === pending.side);
  const Body = pending.question?.about === 'trading' ? Market : Answers;
  return (
    <div class="aftermath stack">
      <h2 class="prompt" aria-live="polite">
        {sentence(pending.prompt)}
      </h2>
      <Body {...props} />
      {warband && <Amendments warband={warband} act={acting.act} />}
    </div>
  );
}
