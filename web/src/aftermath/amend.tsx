// What the players add themselves: a location's finds, a scenario's experience, a new name.
import { useState } from 'preact/hooks';
import type { Acting } from '../fight/acting';
import { quoted } from '../fight/words';
import type { Roster } from '../muster/scenario';
import { Button, Field, Form, Select, TextInput } from '../parts/controls';

const OF_ANYBODY = [
  ['gains', 'Gains', 'lucky charm'],
  ['loses', 'Loses', 'sword'],
] as const;
const OF_A_WARBAND = [['gold', 'Gold', '+10'], ['shards', 'Shards', '+1'], ...OF_ANYBODY] as const;
const OF_A_WARRIOR = [
  ['experience', 'Experience', '+1'],
  ...OF_ANYBODY,
  ['misses', 'Battles to miss', '1'],
  ['rename', 'A new name', ''],
] as const;

export function Amendments({ warband, act }: { warband: Roster; act: Acting['act'] }) {
  const [picked, setPicked] = useState('');
  const [pickedVerb, setVerb] = useState('');
  const [value, setValue] = useState('');
  const names = warband.fighters.map(({ name }) => name);
  const who = names.includes(picked) ? picked : '';
  const verbs = who ? OF_A_WARRIOR : OF_A_WARBAND;
  const [verb, , example] = verbs.find(([known]) => known === pickedVerb) ?? verbs[0];
  const submit = async () => {
    const [, sign, digits] = /^\s*([+-]?)(\d+)\s*$/.exec(value) ?? [];
    const usual = example.startsWith('+') ? '+' : '';
    const given = digits && /\d/.test(example) ? `${sign || usual}${digits}` : quoted(value);
    if (await act(`${quoted(who || warband.name)}: ${verb} ${given}`)) setValue('');
  };
  return (
    <details class="folded">
      <summary>Add a find or a reward for {warband.name}</summary>
      <Form onSubmit={submit}>
        <Select
          label="For"
          value={who}
          options={[['', 'The warband'], ...names]}
          onChange={setPicked}
        />
        <Select
          label="Change"
          value={verb}
          options={verbs.map(([key, title]) => [key, title] as const)}
          onChange={setVerb}
        />
        <Field label="Amount or name">
          <TextInput value={value} placeholder={example} onChange={setValue} />
        </Field>
        <Button>Add it</Button>
      </Form>
    </details>
  );
}
