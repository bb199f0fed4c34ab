// The page: the masthead, and whichever view the address names.
import { useEffect, useErrorBoundary, useRef, useState } from 'preact/hooks';
import { ClimbView } from './climb/view';
import type { Game } from './engine/results';
import { asFailure } from './engine/run';
import { useJob } from './engine/use-job';
import { FightView } from './fight/view';
import { firstExample } from './muster/opening';
import { useDraft, type Draft } from './muster/use-draft';
import { firstVersions, newVersion, type Start } from './muster/versions';
import { OddsView } from './odds/view';
import { Asker } from './parts/ask';
import { Button } from './parts/controls';
import { Masthead } from './parts/masthead';
import { Herald, Problem, complain } from './parts/notice';
import { PaperView } from './rosters/paper';
import { RostersView } from './rosters/view';
import { useRoute, type Route } from './route';
import { RulesView } from './rules/view';
import { Safekeeping } from './store/safekeeping';

function CurrentView({ route, draft, games }: { route: Route; draft: Draft; games: Game[] }) {
  const named = (name: string) => games.find((game) => game.game === name);
  const [game, mordheim] = [named(draft.scenario.game), named('mordheim')];
  if (!game || !mordheim) throw new Error(`this Fray has no game called ${draft.scenario.game}`);
  switch (route.view) {
    case 'odds':
      return <OddsView draft={draft} game={game} games={games} />;
    case 'climb':
      return <ClimbView game={mordheim} />;
    case 'fight':
      return <FightView id={route.part} draft={draft} game={game} games={games} />;
    case 'rosters':
      if (route.part) return <PaperView id={route.part} games={games} />;
      return <RostersView draft={draft} games={games} />;
    case 'rules':
      return <RulesView games={games} first={game} />;
  }
}

/** A view that cannot be drawn leaves the others, and all that is stored, within reach. */
function Guarded(props: Parameters<typeof CurrentView>[0]) {
  const [error, reset] = useErrorBoundary() as [unknown, () => void];
  if (!error) return <CurrentView {...props} />;
  const restart = async () => {
    props.draft.open(newVersion(await firstExample('mordheim'), { isBorrowed: true }));
    reset();
  };
  return (
    <div class="chapter">
      <h2>This cannot be shown</h2>
      <Problem failure={asFailure(error)} />
      <Button onClick={restart}>Start from an example</Button>
    </div>
  );
}

function Views({ route, start, games }: { route: Route; start: Start; games: Game[] }) {
  return <Guarded key={route.view} route={route} draft={useDraft(start)} games={games} />;
}

export function App() {
  const route = useRoute();
  const [start, setStart] = useState<Start>();
  useEffect(() => {
    firstVersions().then(setStart, (error: unknown) => complain('Fray cannot start', error));
  }, []);
  const rules = useJob<{ games: Game[] }>({ words: ['rules'] });
  const openFight = useRef('');
  if (route.view === 'fight') openFight.current = route.part;
  return (
    <>
      <Masthead view={route.view} open={{ fight: openFight.current }} />
      <main>
        <Problem failure={rules.failure} />
        {start && rules.value && <Views route={route} start={start} games={rules.value.games} />}
      </main>
      <footer>
        <Safekeeping />
        <p>
          Fray runs wholly in this page, and sends nothing anywhere. It is a fans’ tool, not made or
          endorsed by the games’ publishers.
        </p>
      </footer>
      <Asker />
      <Herald />
    </>
  );
}
