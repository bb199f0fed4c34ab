// The Rosters view: the warbands and parties that this browser keeps.
import { useMemo, useRef, useState } from 'preact/hooks';
import type { Game } from '../engine/results';
import { BringDialog, dropTarget, type Brought } from '../muster/bring';
import { rosterOf } from '../muster/fielding';
import { warbandsOf } from '../muster/lists';
import { Offers } from '../muster/offers';
import { isScenario } from '../muster/opening';
import type { Roster, Scenario } from '../muster/scenario';
import type { Draft } from '../muster/use-draft';
import { Button } from '../parts/controls';
import { Problem } from '../parts/notice';
import type { Stored } from '../store/records';
import { BackupReminder } from '../store/safekeeping';
import { Saver } from '../store/saver';
import { useRecords } from '../store/use-records';
import { RosterCard } from './editor';
import { NewWarband } from './new-warband';
import { keepRoster, keptIn, rosterIn, storeRoster } from './shelf';

const rostersIn = (document: Scenario | Roster) =>
  isScenario(document) ? document.sides.map((side) => rosterOf(document, side)) : [document];

interface Card {
  key: string;
  record: Stored;
  saver: Saver;
}

/** A card goes on, with its Undo, for as long as nothing but itself has saved its record. */
function useCards(records: Stored[]): Card[] {
  const earlier = useRef<Card[]>([]);
  const cardOf = (record: Stored) =>
    earlier.current.find(
      ({ saver }) => saver.record.id === record.id && saver.record.revision >= record.revision,
    ) ?? { key: `${record.id} ${record.revision}`, record, saver: new Saver(record) };
  return useMemo(() => (earlier.current = records.map(cardOf)), [records]);
}

interface ShelfProps {
  records: Stored[];
  draft: Draft;
  games: Game[];
  onDiscard: (record: Stored) => unknown;
}

function Shelf({ records, draft, games, onDiscard }: ShelfProps) {
  const cards = useCards(records);
  const [edited, setEdited] = useState<Record<string, Roster>>({});
  const othersOf = (own: string, game: Game) =>
    new Map(
      cards.flatMap(({ key, record }) => {
        const roster = edited[key] ?? rosterIn(record);
        return key !== own && roster?.game === game.game ? [[record.id, roster] as const] : [];
      }),
    );
  return (
    <div class="shelf">
      {cards.map(({ key, record, saver }) => {
        const kept = keptIn(record);
        const game = games.find((known) => known.game === kept?.roster.game);
        if (!kept || !game)
          return (
            <p key={key} class="panel aside">
              {record.name} was saved by a newer Fray, so it is left alone.
            </p>
          );
        return (
          <RosterCard
            key={key}
            saver={saver}
            stored={kept}
            game={game}
            draft={draft}
            others={othersOf(key, game)}
            onEdit={(roster) => setEdited((all) => ({ ...all, [key]: roster }))}
            onDiscard={onDiscard}
          />
        );
      })}
    </div>
  );
}

export function RostersView({ draft, games }: { draft: Draft; games: Game[] }) {
  const { records, failure, refresh, discard } = useRecords('roster');
  const [brought, setBrought] = useState<Brought | null>(null);
  const [building, setBuilding] = useState<Game>();
  const withLists = games.find((game) => warbandsOf(game).length > 0);
  const take = async (document: Scenario | Roster) => {
    for (const roster of rostersIn(document)) await storeRoster(roster);
    await refresh();
  };
  return (
    <div class="stack" {...dropTarget(setBrought)}>
      <div class="chapter">
        <h2>Your rosters</h2>
        <p>
          They are kept in this browser, and go nowhere else. Build a warband from its list, start
          from a ready one, or paste or drop one from a roster tool, a spreadsheet, or a page of
          stat blocks.
        </p>
        <div class="row">
          <Button look="primary" icon="rosters" onClick={() => setBuilding(withLists)}>
            Build a warband
          </Button>
          <Button icon="paste" onClick={() => setBrought('')}>
            New roster
          </Button>
          {rostersIn(draft.scenario).map((roster, i) => (
            <Button key={i} icon="add" onClick={() => keepRoster(roster).then(refresh)}>
              {`Keep ${roster.name}`}
            </Button>
          ))}
        </div>
      </div>
      <Problem failure={failure} />
      <Shelf records={records} draft={draft} games={games} onDiscard={discard} />
      <BackupReminder records={records} />
      {building && (
        <NewWarband
          game={building}
          taken={records.map(({ name }) => name)}
          onFound={take}
          onClose={() => setBuilding(undefined)}
        />
      )}
      {brought !== null && (
        <BringDialog
          title="A new roster"
          brought={brought}
          onRead={take}
          onClose={() => setBrought(null)}
        >
          {games.map((game) => (
            <Offers
              key={game.game}
              game={game}
              isBuiltInOnly
              onPick={(roster) => take(roster).then(() => setBrought(null))}
            />
          ))}
        </BringDialog>
      )}
    </div>
  );
}
