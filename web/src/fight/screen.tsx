// An open fight, laid out like a GM's screen: the fighters, the ground and the question, the log.
import { useEffect, useRef, useState } from 'preact/hooks';
import { AftermathQuestion } from '../aftermath/question';
import type { Game, StoryEvent } from '../engine/results';
import { classes } from '../parts/format';
import { Problem, Warnings } from '../parts/notice';
import { useActing, type Acting } from './acting';
import { Board, Distances, hasBoard } from './board';
import { Chances } from './chances';
import { KnownRules } from './choices';
import { Ending } from './ending';
import { OrderOfPlay, Warbands } from './fighters';
import { Header, Unsaved } from './header';
import { useIntent, type Intent } from './intent';
import { Log, useEvents } from './log';
import { Lineups, aimAt, isTappedOut } from './miniatures';
import { News, WholeNews } from './news';
import { Question } from './question';
import { RulingsDialog } from './rulings';
import { TapMenu, type Menu } from './tap-menu';
import { meaningsOf, type OnTap } from './taps';
import { Tools } from './tools';
import type { Change, Fight } from './use-fight';

const PHONE = '(max-width: 759px)';

interface StageProps {
  fight: Fight;
  change: Change;
  events: StoryEvent[];
  intent: Intent;
  acting: Acting;
  onTap: OnTap;
}

/** On a phone it fills the screen, so that the question and what just happened need no scrolling. */
function Stage({ fight, change, events, intent, acting, onTap }: StageProps) {
  const { shown } = fight;
  const { pending } = shown;
  const question = useRef<HTMLElement>(null);
  useEffect(() => {
    // The button that was pressed is usually gone, and the keyboard must not lose its place.
    if (shown.events && document.activeElement === document.body)
      question.current?.focus({ preventScroll: true });
    // What follows a tap far down the page must not wait out of sight.
    if (shown.events && !acting.failure && matchMedia(PHONE).matches)
      question.current?.parentElement?.scrollIntoView();
    else if (acting.failure)
      question.current?.querySelector('.problem')?.scrollIntoView({ block: 'nearest' });
    else if (shown.events) question.current?.scrollIntoView({ block: 'nearest' });
  }, [shown, acting.failure]);
  const books = shown.post_battle?.stage ?? 'not begun';
  const asked = shown.sides.findIndex((side) => side.name === pending?.side);
  return (
    <div class={classes('stage', shown.over && 'over')} data-revision={shown.revision}>
      <Unsaved fight={fight} />
      <Board shown={shown} actor={intent.actor} onTap={onTap} />
      {!shown.over && <Distances shown={shown} />}
      {isTappedOut(shown) && !intent.draft && (
        <Lineups shown={shown} intent={intent} onTap={onTap} />
      )}
      {books === 'not begun' ? (
        <News events={events} fresh={shown.events} />
      ) : (
        <WholeNews events={events} fresh={shown.events} isOpen={books === 'open'} />
      )}
      <section
        class={`panel question side-${asked}`}
        aria-label="The question"
        tabIndex={-1}
        ref={question}
      >
        <Problem failure={acting.failure} />
        <Warnings warnings={shown.warnings} />
        {pending?.kind === 'aftermath' ? (
          <AftermathQuestion fight={fight} pending={pending} acting={acting} />
        ) : pending ? (
          <Question
            key={shown.revision}
            fight={fight}
            pending={pending}
            intent={intent}
            acting={acting}
          />
        ) : (
          <Ending fight={fight} change={change} acting={acting} />
        )}
      </section>
    </div>
  );
}

/** A tap picks a friend, or acts at once where its meaning is plain, or else opens a menu. */
function useTaps(fight: Fight, intent: Intent, acting: Acting) {
  const [menu, setMenu] = useState<Menu>();
  const { shown } = fight;
  const onTap: OnTap = (tapped, anchor) => {
    const fighter = 'fighter' in tapped && !tapped.fighter.out ? tapped.fighter : undefined;
    const mayAct =
      shown.pending?.kind === 'action' &&
      shown.pending.whole_side &&
      fighter?.side === shown.pending.side;
    acting.forgetFailure();
    if (fighter && mayAct && (fighter.name !== intent.actor || isTappedOut(shown)))
      intent.pick({ actors: [fighter.name], draft: undefined });
    else if (!fighter || !aimAt(shown, fighter, intent, acting))
      void meaningsOf(fight, intent.actor, tapped).then((actions) =>
        setMenu({ actions, tapped, anchor }),
      );
  };
  return { menu, onTap, closeMenu: () => setMenu(undefined) };
}

export function Screen({ game, fight, change }: { game: Game; fight: Fight; change: Change }) {
  const acting = useActing(fight, change);
  const intent = useIntent(fight);
  const { menu, onTap, closeMenu } = useTaps(fight, intent, acting);
  const [ruledOn, setRuledOn] = useState<string>();
  const events = useEvents(fight);
  const { shown } = fight;
  const { actor } = intent;
  const showsWarbands = !hasBoard(shown) && shown.game === 'mordheim';
  // The end of a fight, and the warning that it is not saved, want the middle of the screen.
  const isTabled = hasBoard(shown) && !shown.map && !shown.over && !fight.unsaved;
  const Fighters = showsWarbands ? Warbands : OrderOfPlay;
  const ruleOn = (name: string | undefined) => {
    closeMenu();
    acting.forgetFailure();
    setRuledOn(name);
  };
  const answer = (command: string) => {
    closeMenu();
    return acting.act(command);
  };
  return (
    <KnownRules.Provider value={game.topics.rules ?? []}>
      <div class={classes('screen', showsWarbands && 'miniatures', isTabled && 'tabled')}>
        <Header
          fight={fight}
          onStep={acting.step}
          onRuling={() => ruleOn(actor ?? shown.order[0])}
        />
        <Fighters shown={shown} actor={actor} onTap={onTap}>
          {!shown.over && shown.table !== 'physical' && <Chances fight={fight} />}
        </Fighters>
        <div class="centre stack">
          <Stage {...{ fight, change, events, intent, acting, onTap }} />
          <Tools shown={shown} actor={actor} acting={acting} />
        </div>
        <Log fight={fight} events={events} change={change} />
        {menu && (
          <TapMenu
            menu={menu}
            actor={actor}
            pending={shown.pending}
            act={answer}
            onRuling={ruleOn}
            onClose={closeMenu}
          />
        )}
        {ruledOn !== undefined && (
          <RulingsDialog
            game={game}
            shown={shown}
            about={ruledOn}
            change={change}
            onClose={() => ruleOn(undefined)}
          />
        )}
      </div>
    </KnownRules.Provider>
  );
}
