// A kept roster, laid out for a sheet of paper.
import type { Game, Review } from '../engine/results';
import { gearKeys } from '../muster/catalogue';
import { TURN, inWords, namesOf } from '../muster/entry';
import { stateOf, understood } from '../muster/fighter';
import { battlesOf } from '../muster/ledger';
import { faultsIn, verdictOn } from '../muster/review';
import type { Entry, Roster } from '../muster/scenario';
import { useRosterReadings, type Readings } from '../muster/use-readings';
import { Button } from '../parts/controls';
import { capital, shortTitle } from '../parts/format';
import { Problem } from '../parts/notice';
import { go } from '../route';
import { useRecords } from '../store/use-records';
import { rosterIn } from './shelf';

function Totals({ review }: { review: Review }) {
  const figures = {
    Rating: review.rating,
    Warriors: review.numbers.warriors,
    Gold: review.treasury,
    Shards: review.shards,
    Upkeep: review.upkeep,
    Battles: review.battles,
  };
  return (
    <dl class="totals">
      {Object.entries(figures).map(([name, figure]) => (
        <div key={name}>
          <dt class="label">{name}</dt>
          <dd>{figure}</dd>
        </div>
      ))}
    </dl>
  );
}

function Rows({ game, entry, readings }: { game: Game; entry: Entry; readings: Readings }) {
  const [reading, member] = [readings.of(entry), readings.member(entry)];
  if (!reading) return null;
  const items = gearKeys(game).flatMap((key) => (key === TURN ? [] : namesOf(entry, key)));
  const lines = [items.join(', '), ...stateOf(entry), inWords(entry.notes ?? '')];
  return (
    <tbody>
      <tr>
        <th scope="row">
          {reading.count > 1 && `${reading.count} × `}
          {entry.name} <small>{member && [member.type ?? [], member.rank].flat().join(', ')}</small>
        </th>
        {game.characteristics.map((key) => (
          <td key={key}>{reading.profile[key]}</td>
        ))}
        {member && <td>{member.experience}</td>}
      </tr>
      <tr>
        <td colSpan={game.characteristics.length + (member ? 2 : 1)}>
          {lines.map((line) => line && `${capital(line)}. `)}
          <small>{understood(items, reading, ['type', 'added'])}</small>
        </td>
      </tr>
    </tbody>
  );
}

function Line({ label, items }: { label: string; items: string[] }) {
  if (!items.some(Boolean)) return null;
  return (
    <p>
      <b>{label}:</b> {items.join('; ')}
    </p>
  );
}

function Paper({ game, roster }: { game: Game; roster: Roster }) {
  const readings = useRosterReadings(roster);
  const { review } = readings;
  return (
    <article class="panel paper stack" aria-label={roster.name}>
      <h2 class="prompt">
        {roster.name} <small>{review?.title ?? shortTitle(game)}</small>
      </h2>
      <Problem failure={readings.fault?.failure} />
      {review && <Totals review={review} />}
      <div class="scrolls" tabIndex={0} role="group" aria-label="Fighters">
        <table>
          <thead>
            <tr>
              {['Name', ...game.characteristics, ...(review ? ['XP'] : [])].map((heading) => (
                <th key={heading} scope="col">
                  {heading}
                </th>
              ))}
            </tr>
          </thead>
          {roster.fighters.map((entry, i) => (
            <Rows key={i} game={game} entry={entry} readings={readings} />
          ))}
        </table>
      </div>
      <Line label="Stash" items={namesOf({ stash: roster.stash }, 'stash')} />
      <Line label="Battles" items={battlesOf(roster)} />
      {review && <Line label={verdictOn(review)} items={faultsIn(review)} />}
      <Line label="Notes" items={[inWords(roster.notes ?? '')]} />
    </article>
  );
}

export function PaperView({ id, games }: { id: string; games: Game[] }) {
  const { records, failure } = useRecords('roster');
  const record = records.find((known) => known.id === id);
  const roster = record && rosterIn(record);
  const game = games.find((known) => known.game === roster?.game);
  return (
    <div class="stack on-paper">
      <div class="row spread">
        <Button icon="back" onClick={() => go('rosters')}>
          Your rosters
        </Button>
        <Button look="primary" icon="print" disabled={!game} onClick={() => print()}>
          Print
        </Button>
      </div>
      <Problem failure={failure} />
      {roster && game && <Paper game={game} roster={roster} />}
    </div>
  );
}
