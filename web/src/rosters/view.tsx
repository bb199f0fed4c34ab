// The Rosters view: the warbands and parties that this browser keeps.
import { useState } from 'preact/hooks';
import type { Game } from '../engine/results';
import { BringDialog, dropTarget, type Brought } from '../muster/bring';
import { rosterOf } from '../muster/fielding';
import { Offers } from '../muster/offers';
import { isScenario } from '../muster/opening';
import type { Roster, Scenario } from '../muster/scenario';
import type { Draft } from '../muster/use-draft';
import { Button } from '../parts/controls';
import { Problem } from '../parts/notice';
import { useRecords } from '../store/use-records';
import { RosterCard } from './editor';
import { keepRoster, keptIn, storeRoster } from './shelf';

const rostersIn = (document: Scenario | Roster) =>
  isScenario(document) ? document.sides.map((side) => rosterOf(document, side)) : [document];

export function RostersView({ draft, games }: { draft: Draft; games: Game[] }) {
  const { records, failure, refresh, discard } = useRecords('roster');
  const [brought, setBrought] = useState<Brought | null>(null);
  const take = async (document: Scenario | Roster) => {
    for (const roster of rostersIn(document)) await storeRoster(roster);
    await refresh();
  };
  return (
    <div class="stack" {...dropTarget(setBrought)}>
      <div class="chapter">
        <h2>Your rosters</h2>
        <p>
          They are kept in this browser, and go nowhere else. Start from a ready warband, or paste
          or drop one from a roster tool, a spreadsheet, or a page of stat blocks.
        </p>
        <div class="row">
          <Button look="primary" icon="paste" onClick={() => setBrought('')}>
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
      <div class="shelf">
        {records.map((record) => {
          const kept = keptIn(record);
          const game = games.find((known) => known.game === kept?.roster.game);
          if (!kept || !game)
            return (
              <p key={record.id} class="panel aside">
                {record.name} was saved by a newer Fray, so it is left alone.
              </p>
            );
          return (
            <RosterCard
              key={`${record.id} ${record.revision}`}
              record={record}
              stored={kept}
              game={game}
              draft={draft}
              onDiscard={discard}
            />
          );
        })}
      </div>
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
