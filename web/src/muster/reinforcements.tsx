// Where a side's fighters come from: a kept roster, or anything that is pasted or dropped.
import { useState } from 'preact/hooks';
import type { Game } from '../engine/results';
import { Button, Check } from '../parts/controls';
import { announce } from '../parts/notice';
import { BringDialog, type Brought } from './bring';
import { fielded, reinforced } from './fielding';
import { Offers } from './offers';
import { isScenario } from './opening';
import type { Roster, Scenario } from './scenario';
import type { Draft } from './use-draft';
import { newVersion } from './versions';

/** A roster of the other game starts a scenario of its own. */
export async function field(draft: Draft, index: number, roster: Roster): Promise<void> {
  const scenario = await fielded(draft.scenario, index, roster);
  if (scenario.game === draft.scenario.game) draft.change(scenario);
  else draft.open(newVersion(scenario));
  if (scenario.table && !draft.scenario.table)
    announce('Warbands meet among the ruins, until you choose other Ground.');
}

export function RosterButton({ side, onClick }: { side: string; onClick: () => void }) {
  return (
    <Button icon="rosters" label={`Choose or paste a roster for ${side}`} onClick={onClick}>
      Roster
    </Button>
  );
}

interface Props {
  draft: Draft;
  game: Game;
  index: number;
  brought: Brought;
  onClose: () => void;
}

export function Reinforcements({ draft, game, index, brought, onClose }: Props) {
  const [adds, setAdds] = useState(false);
  const { scenario } = draft;
  const take = async (document: Scenario | Roster) => {
    if (isScenario(document)) draft.open(newVersion(document));
    else if (adds) draft.change(await reinforced(scenario, index, document));
    else await field(draft, index, document);
  };
  return (
    <BringDialog
      title={`Fighters for ${scenario.sides[index]?.name ?? ''}`}
      brought={brought}
      onRead={take}
      onClose={onClose}
    >
      <Check checked={adds} onChange={setAdds}>
        Add them to those already here
      </Check>
      <Offers game={game} onPick={(roster) => take(roster).then(onClose)} />
    </BringDialog>
  );
}
