// What holds for the whole scenario: its rules and ground, and the ways in and out.
import { useState } from 'preact/hooks';
import type { Game } from '../engine/results';
import { TextDialog } from '../muster/as-text';
import { GroundFields } from '../ground/fields';
import { ScenariosDialog } from '../muster/examples';
import { firstExample } from '../muster/opening';
import { withNewSide } from '../muster/sides';
import { RulesFields } from '../muster/switches';
import type { Draft } from '../muster/use-draft';
import { newVersion } from '../muster/versions';
import { Button, Select } from '../parts/controls';
import { useCopier } from '../parts/copy';
import { shortTitle } from '../parts/format';
import { MOST_SIDES } from '../parts/teams';
import { UndoRedo } from '../parts/undo';
import { go } from '../route';
import { linkTo } from '../store/link';

export function Toolbar({ draft, game, games }: { draft: Draft; game: Game; games: Game[] }) {
  const [open, setOpen] = useState<'examples' | 'text' | null>(null);
  const { copy, byHand } = useCopier();
  const { scenario, change } = draft;
  const close = () => setOpen(null);
  return (
    <div class="toolbar">
      <div class="row terms">
        <Select
          label="Game"
          value={game.game}
          options={games.map((known) => [known.game, shortTitle(known)] as const)}
          onChange={(name) =>
            firstExample(name).then((example) =>
              draft.open(newVersion(example, { isBorrowed: true })),
            )
          }
        />
        <GroundFields draft={draft} />
        <RulesFields draft={draft} game={game} />
        <Button
          icon="add"
          label="Add a side"
          disabled={scenario.sides.length >= MOST_SIDES}
          onClick={() => change(withNewSide(scenario))}
        >
          Side
        </Button>
      </div>
      <div class="row ways">
        <Button icon="rules" onClick={() => setOpen('examples')}>
          Scenarios
        </Button>
        <UndoRedo steps={draft} />
        <Button look="tight" icon="quill" onClick={() => setOpen('text')}>
          As text
        </Button>
        <Button
          look="tight"
          icon="link"
          onClick={() => copy('The link', linkTo(scenario, draft.lastRound))}
        >
          Copy link
        </Button>
        <Button look="primary" icon="fight" onClick={() => go('fight')}>
          Fight
        </Button>
      </div>
      {open === 'examples' && <ScenariosDialog draft={draft} games={games} onClose={close} />}
      {open === 'text' && <TextDialog draft={draft} onClose={close} />}
      {byHand}
    </div>
  );
}
