// Who rolls: Fray, or the players. With real miniatures they may give only the results.
import { useState } from 'preact/hooks';
import { setting } from '../store/setting';

const MODES = [
  ['fray', 'Fray rolls'],
  ['ask', 'We roll'],
  ['results', 'Results only'],
] as const;

const chosen = setting('fray.dice');

export function useDiceMode(hasMiniatures = false) {
  const [kept, setKept] = useState(chosen.get() ?? 'fray');
  const choose = (next: string) => {
    chosen.set(next);
    setKept(next);
  };
  const mode = kept === 'results' && !hasMiniatures ? 'ask' : kept;
  const modes = MODES.filter(([key]) => hasMiniatures || key !== 'results');
  return { mode, modes, choose, flags: mode === 'fray' ? [] : ['--ask'] };
}
