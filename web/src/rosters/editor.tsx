// One stored roster, which saves itself at every change.
import type { Game } from '../engine/results';
import { asYaml } from '../muster/as-text';
import { LedgerFields } from '../muster/ledger';
import { field } from '../muster/reinforcements';
import { Standing } from '../muster/review';
import { namesIn, type Roster } from '../muster/scenario';
import type { Draft } from '../muster/use-draft';
import { useRosterReadings } from '../muster/use-readings';
import { Warband, strengthOf } from '../muster/warband';
import { LeftOut } from '../odds/outcome';
import { Arms } from '../parts/arms';
import { Chips } from '../parts/chips';
import { Button, TextInput } from '../parts/controls';
import { shortTitle, when } from '../parts/format';
import { useHistory } from '../parts/history';
import { Problem, useAttempt } from '../parts/notice';
import { MOST_SIDES } from '../parts/teams';
import { UndoRedo } from '../parts/undo';
import { go } from '../route';
import type { Stored } from '../store/records';
import type { Saver } from '../store/saver';
import { download } from '../store/transfer';
import { useEnemy } from './enemy';
import { contentsOf, replacing, type Kept } from './shelf';

/** The sides of the open scenario whose place the roster can take, and a new one. */
function Fielding({ draft, roster }: { draft: Draft; roster: Roster }) {
  const [failure, attempt] = useAttempt();
  const { game, sides } = draft.scenario;
  const places =
    game === roster.game
      ? [...sides.map(({ name }) => `In place of ${name}`), 'As a new side'].slice(0, MOST_SIDES)
      : ['In a new scenario'];
  const fieldAt = async (index: number) => {
    await field(draft, index, roster);
    go('odds');
  };
  return (
    <>
      <Problem failure={failure} />
      <Chips label="Field it">
        {places.map((place, i) => (
          <button key={i} type="button" class="chip" onClick={() => void attempt(() => fieldAt(i))}>
            <Arms side={i} /> {place}
          </button>
        ))}
      </Chips>
    </>
  );
}

interface Props {
  saver: Saver;
  stored: Kept;
  game: Game;
  draft: Draft;
  /** The other rosters of its game, by their ids. */
  others: Map<string, Roster>;
  onEdit: (roster: Roster) => void;
  onDiscard: (record: Stored) => unknown;
}

export function RosterCard({ saver, stored, game, draft, onDiscard, ...props }: Props) {
  const [failure, attempt] = useAttempt();
  const history = useHistory(stored, (version) => {
    props.onEdit(version.roster);
    void attempt(() => saver.save(contentsOf(version)));
  });
  const { roster, replaced } = history.now;
  const readings = useRosterReadings(roster);
  const enemy = useEnemy(game, roster, props.others);
  const set = (change: Partial<Roster>) =>
    history.change({ replaced, roster: { ...roster, ...change } });
  const layOut = async () => {
    await saver.save(contentsOf(history.latest()));
    go('rosters', saver.record.id);
  };
  return (
    <section class="panel wing roster" aria-label={roster.name}>
      <header>
        <TextInput
          label="Name of the roster"
          value={roster.name}
          onChange={(name) => set({ name })}
        />
        <small>
          {!readings.review && `${shortTitle(game)} · `}
          {strengthOf(roster.fighters, readings)}
        </small>
        <UndoRedo steps={history} />
        {readings.review && <Standing review={readings.review} />}
        {enemy.line}
      </header>
      <Problem failure={failure} />
      {enemy.picker}
      <Warband
        game={game}
        fighters={roster.fighters}
        readings={readings}
        taken={namesIn([roster])}
        isWhole
        warband={roster.warband}
        onAllow={set}
        onEntry={(place, entry) => set({ fighters: roster.fighters.with(place, entry) })}
        onChange={(fighters) => set({ fighters })}
      >
        <Button look="bare" icon="print" onClick={() => attempt(layOut)}>
          {`Print ${roster.name}`}
        </Button>
        <Button
          look="bare"
          icon="download"
          onClick={async () => download(roster.name, 'yaml', await asYaml(roster))}
        >
          Download
        </Button>
        <Button look="bare" icon="trash" onClick={() => onDiscard(saver.record)}>
          {`Delete ${roster.name}`}
        </Button>
      </Warband>
      <LedgerFields game={game} ledger={roster} review={readings.review} onChange={set} />
      <LeftOut items={readings.whole?.not_modelled} />
      {replaced && (
        <Button
          look="quiet"
          icon="undo"
          onClick={() => history.change(replacing(roster, replaced.roster))}
        >
          {`Back to how it was until ${when(replaced.at)}`}
        </Button>
      )}
      <Fielding draft={draft} roster={roster} />
    </section>
  );
}
