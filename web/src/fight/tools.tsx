// What stands under the question: the barred choices, the dice, and a line for any command.
import { useState } from 'preact/hooks';
import { LeftOut } from '../odds/outcome';
import { Button, Field, Form, TextInput } from '../parts/controls';
import type { Acting } from './acting';
import { FoldedBarred } from './choices';
import { actionsOf } from './pending';
import type { Shown } from './shown';
import { wordsOf } from './words';

function CommandLine({ shown: { pending, commands }, act }: { shown: Shown; act: Acting['act'] }) {
  const [typed, setTyped] = useState('');
  return (
    <Form onSubmit={async () => (await act(typed)) && setTyped('')}>
      <Field label="Or type a command">
        <TextInput
          value={typed}
          placeholder={pending?.choices[0]}
          suggestions={[...(pending?.choices ?? []), ...commands.map(({ usage }) => usage)]}
          onChange={setTyped}
        />
      </Field>
      <Button>Do it</Button>
    </Form>
  );
}

function StandingAnswers({ shown, act }: { shown: Shown; act: Acting['act'] }) {
  return shown.standing_answers?.map((command) => (
    <div key={command} class="row spread">
      <p class="aside">On a forum, each question about a parry, a dodge or Fortune costs a day.</p>
      <Button onClick={() => act(command)}>{`Answer for ${wordsOf(command).speaker ?? ''}`}</Button>
    </div>
  ));
}

interface Props {
  shown: Shown;
  actor: string | undefined;
  acting: Acting;
}

export function Tools({ shown, actor, acting }: Props) {
  const { pending, not_modelled: leftOut } = shown;
  if (!pending && leftOut.length === 0) return null;
  return (
    <section class="panel by-hand stack" aria-label="Dice and commands">
      {pending && (
        <>
          <FoldedBarred barred={actionsOf(pending, actor).filter(({ legal }) => !legal)} />
          {acting.diceFields}
          <CommandLine shown={shown} act={acting.act} />
          {!shown.over && <StandingAnswers shown={shown} act={acting.act} />}
        </>
      )}
      {leftOut.length > 0 && (
        <details class="folded">
          <summary>Not modelled: {leftOut.map(({ name }) => name).join(', ')}</summary>
          <LeftOut items={leftOut} />
        </details>
      )}
    </section>
  );
}
