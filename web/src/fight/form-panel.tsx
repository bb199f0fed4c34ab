// Any command that the rules take now, filled in from the engine's form for it.
import { useState } from 'preact/hooks';
import { Toggle } from '../parts/chips';
import { Button, Field, Form, Select, TextInput } from '../parts/controls';
import { capital, spaced } from '../parts/format';
import type { Act } from './choices';
import type { Intent } from './intent';
import { formsOf, type Pending, type Slot } from './pending';
import { Picks } from './picks';
import type { Shown } from './shown';
import { SET, commandOf, missingFrom, slotsThatCount, type Filled } from './words';

/** A form that has been opened, with what a tap has said already. */
export interface Draft {
  verb: string;
  filled?: Filled;
}

const USUAL_INCHES = ['1', '2', '3', '4', '5', '6'];
const EXAMPLES: Partial<Record<Slot['kind'], string>> = {
  point: '12,8',
  square: 'C3',
  inches: 'inches',
};
/** For the slots whose one word does not say what is measured. */
const LABELS: Partial<Record<string, string>> = {
  from: 'From height',
  approach: 'To the wall',
  beyond: 'Beyond it',
};

interface SlotProps {
  slot: Slot;
  values: string[];
  options: string[];
  onChange: (values: string[]) => void;
}

/** Each that is named brings an empty box for one more. */
function Fighters({ slot, values, options, onChange }: SlotProps) {
  const boxes = slot.kind === 'fighters' ? [...values, ''] : [values[0] ?? ''];
  return boxes.map((value, i) => (
    <Select
      key={i}
      label={i ? `${capital(slot.name)} ${i + 1}` : capital(slot.name)}
      value={value}
      options={[['', 'Nobody'], ...options]}
      onChange={(name) => onChange(boxes.with(i, name).filter(Boolean))}
    />
  ));
}

function SlotControl(props: SlotProps) {
  const { slot, values, options, onChange } = props;
  const label = LABELS[slot.name] ?? capital(spaced(slot.name));
  const [value = ''] = values;
  const set = (next: string) => onChange([next]);
  if (slot.kind === 'flag')
    return (
      <Toggle isOn={!!value} onChange={(isOn) => onChange(isOn ? SET : [])}>
        {capital(slot.word ?? '')}
      </Toggle>
    );
  if (slot.kind === 'fighter' || slot.kind === 'fighters') return <Fighters {...props} />;
  if (slot.kind === 'one of')
    return <Picks label={label} options={options} chosen={value} mayBeNone onChoose={set} />;
  if (slot.kind === 'inches' && slot.required)
    return (
      <Picks label={label} options={USUAL_INCHES} chosen={value} onChoose={set}>
        <TextInput label={`${label} in inches`} value={value} placeholder="″" onChange={set} />
      </Picks>
    );
  return (
    <Field label={label}>
      <TextInput value={value} placeholder={EXAMPLES[slot.kind]} onChange={set} />
    </Field>
  );
}

export function MoreButton({ pending, intent }: { pending: Pending; intent: Intent }) {
  if (formsOf(pending, intent.actor).length === 0) return null;
  return <Button onClick={() => intent.pick({ draft: { verb: '' } })}>More…</Button>;
}

interface Props {
  shown: Shown;
  pending: Pending;
  actors: string[];
  draft: Draft;
  act: Act;
  onClose: () => void;
}

export function FormPanel({ shown, pending, actors, draft, act, onClose }: Props) {
  const [{ verb, filled = {} }, setDraft] = useState(draft);
  const [actor = ''] = actors;
  const forms = formsOf(pending, actor);
  const form = forms.find((known) => known.verb === verb) ?? forms[0];
  if (!form) return null;
  const names = shown.fighters.map(({ name }) => name);
  const [missing] = missingFrom(form, filled);
  return (
    <div class="form-panel" role="group" aria-label="Fill in the action">
      <Form onSubmit={() => missing ?? act(commandOf(pending, actors, form, filled))}>
        <div class="slots">
          <Select
            label="Action"
            value={form.verb}
            options={forms.map((known) => [known.verb, capital(known.verb)] as const)}
            onChange={(next) => setDraft({ verb: next })}
          />
          {slotsThatCount(form, filled).map((slot) => (
            <SlotControl
              key={`${form.verb} ${slot.name}`}
              slot={slot}
              values={filled[slot.name] ?? []}
              options={slot.values ? (slot.values[actor] ?? []) : names}
              onChange={(values) =>
                setDraft({ verb: form.verb, filled: { ...filled, [slot.name]: values } })
              }
            />
          ))}
        </div>
        <div class="answers">
          <Button onClick={onClose}>Cancel</Button>
          <Button look="primary" disabled={!!missing}>
            {missing ? `Give the ${spaced(missing.name)}` : 'Declare it'}
          </Button>
        </div>
      </Form>
    </div>
  );
}
