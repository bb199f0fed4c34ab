// Doing a command, with whatever dice were typed for it.
import { useState } from 'preact/hooks';
import { asFailure, type Failure } from '../engine/run';
import { Field, Segments, TextInput } from '../parts/controls';
import { useDiceMode } from './dice-mode';
import type { Shown } from './shown';
import { MOVED_ON, type Change, type Fight } from './use-fight';

export const diceFlags = (typed: string) => (typed.trim() ? [`--dice=${typed}`] : []);

export const diceExample = ({ game }: Shown) => (game === 'mordheim' ? 'hit=4' : 'hit=34');

export type Acting = ReturnType<typeof useActing>;

export function useActing(fight: Fight, change: Change) {
  const [typedDice, setTypedDice] = useState('');
  const [failure, setFailure] = useState<Failure>();
  const dice = useDiceMode(fight.shown.table === 'physical');
  const attempt = async (...words: Parameters<Change>) => {
    try {
      await change(...words);
      setTypedDice('');
      setFailure(undefined);
      return true;
    } catch (error) {
      const refusal = asFailure(error);
      // The second tap of a double tap was meant for a fight that the first has changed.
      if (refusal.rule !== MOVED_ON) setFailure(refusal);
      return false;
    }
  };
  const send = (flags: string[], line: string) =>
    attempt('do', ...flags, ...diceFlags(typedDice), '--', line);
  const diceFields = (
    <div class="row">
      <Segments label="Dice" value={dice.mode} options={dice.modes} onChange={dice.choose} />
      <Field label="Typed dice">
        <TextInput
          value={typedDice}
          placeholder={diceExample(fight.shown)}
          onChange={setTypedDice}
        />
      </Field>
    </div>
  );
  return {
    act: (command: string) => send(dice.flags, command),
    /** Fray rolls its dice, whoever rolls the rest. */
    leaveToFray: (command: string) => send([], command),
    give: (named: string) => attempt('do', '--ask', ...diceFlags(named)),
    /** After `roll` Fray goes on asking, and after an empty line it rolls all that is missing. */
    roll: (times: number) => send(dice.flags, dice.mode === 'fray' ? '' : 'roll; '.repeat(times)),
    step: (command: 'undo' | 'redo') => attempt(command),
    failure,
    forgetFailure: () => setFailure(undefined),
    diceMode: dice.mode,
    diceFields,
  };
}
