// The Odds view: the sides as the wings of a screen, and between them what the dice will do.
import type { Game, Reading } from '../engine/results';
import { useJob } from '../engine/use-job';
import { groundOf } from '../ground/grounds';
import { OtherKeys } from '../muster/other-keys';
import { jobOn, withGround, withUpgrade } from '../muster/scenario';
import { SidePanel } from '../muster/side';
import { Switched } from '../muster/switches';
import type { Draft } from '../muster/use-draft';
import { Button, Select } from '../parts/controls';
import { classes } from '../parts/format';
import { Warnings } from '../parts/notice';
import { Panel } from '../parts/panel';
import { UndoRedo } from '../parts/undo';
import { ClubComparison } from './club';
import { Fates } from './fates';
import { Length } from './length';
import { MatchupsPanel } from './matchups';
import { Outcome, Ticker } from './outcome';
import { Presets, oddsJob } from './presets';
import { Toolbar } from './toolbar';
import { UpgradesPanel } from './upgrades';
import { useOdds } from './use-odds';

const LAST_ROUNDS = [1, 2, 3, 4, 5, 10];
const WITH_CONTROLS = [
  'game',
  'name',
  'notes',
  'rules',
  'define',
  'sides',
  'map',
  'table',
  'distance',
];

function LastRound({ draft: { lastRound, setLastRound } }: { draft: Draft }) {
  const rounds = [...new Set([...LAST_ROUNDS, lastRound ?? 1])];
  return (
    <Select
      label="Fought to"
      value={String(lastRound ?? '')}
      options={[['', 'The end'], ...rounds.map((round) => [`${round}`, `Round ${round}`] as const)]}
      onChange={(round) => setLastRound(Number(round) || undefined)}
    />
  );
}

export function OddsView({ draft, game, games }: { draft: Draft; game: Game; games: Game[] }) {
  const isPhysical = groundOf(draft.scenario) === 'physical';
  const scenario = isPhysical ? withGround(draft.scenario, { table: 'ruins' }) : draft.scenario;
  const reading = useJob<Reading>(jobOn(draft.scenario, 'check'));
  const { lastRound } = draft;
  const limit = lastRound ? ['--rounds', `${lastRound}`] : [];
  const { work, isFinal, narrow } = useOdds(oddsJob(scenario, ...limit));
  const odds = work.value;
  const settled = isFinal ? scenario : null;
  const stale = { ...work, isBusy: false, failure: undefined };

  return (
    <div class={classes('odds-view', scenario.sides.length > 2 && 'many')}>
      <Toolbar draft={draft} game={game} games={games} />
      <div class={classes('ticker', !work.isFresh && 'stale')}>
        <div aria-hidden="true">
          {work.failure ? work.failure.message : odds && <Ticker odds={odds} />}
        </div>
        <UndoRedo steps={draft} />
      </div>
      <Panel
        title={lastRound ? `Who has won by round ${lastRound}` : 'Who wins'}
        name="outcome"
        work={work}
      >
        <div aria-live="polite">{odds && <Outcome odds={odds} />}</div>
        <Switched scenario={scenario} />
        <OtherKeys
          holder={draft.scenario}
          owner="the scenario"
          shown={WITH_CONTROLS}
          onChange={draft.change}
        />
        {narrow && (
          <Button disabled={work.isBusy} onClick={narrow}>
            Narrow the margin
          </Button>
        )}
        {isPhysical && (
          <p class="aside">
            Fray cannot see your table, so these odds are for its own table of ruins.
          </p>
        )}
        <Warnings
          warnings={reading.value?.warnings?.filter(
            ({ message }) => !message.startsWith('not modelled'),
          )}
        />
      </Panel>
      <div class="wings">
        {draft.scenario.sides.map((side, index) => (
          <SidePanel
            key={`${scenario.game} ${index}`}
            draft={draft}
            game={game}
            index={index}
            side={side}
          />
        ))}
      </div>
      <div key={`charts ${game.game}`} class="charts stack">
        <ClubComparison scenario={scenario} isSettled={isFinal} limit={limit} />
        <Presets settled={settled} own={odds} limit={limit} />
        <Panel title="How long it lasts" name="length" work={stale}>
          {odds && (
            <Length odds={odds}>
              <LastRound draft={draft} />
            </Length>
          )}
        </Panel>
      </div>
      <div
        key={`studies ${game.game}`}
        class="studies"
        style={{ '--tallies': odds?.tallies.length, '--foes': scenario.sides[1]?.fighters.length }}
      >
        <Panel title="Who falls" name="falls" work={stale}>
          {odds && <Fates odds={odds} />}
        </Panel>
        <MatchupsPanel scenario={draft.scenario} isSettled={isFinal} />
        <UpgradesPanel
          scenario={scenario}
          odds={odds}
          isSettled={isFinal}
          onTake={(name, entry) => draft.change(withUpgrade(draft.scenario, name, entry))}
          limit={limit}
        />
      </div>
    </div>
  );
}
