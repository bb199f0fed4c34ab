// The game's built-in lists: their ready rosters, and a fighter of any type in them.
import { useState } from 'preact/hooks';
import type { CatalogueRow, Game, Review } from '../engine/results';
import { run } from '../engine/run';
import { Select } from '../parts/controls';
import { Dialog } from '../parts/dialog';
import { capital } from '../parts/format';
import { Problem, useAttempt } from '../parts/notice';
import { Wares } from './gear-picker';
import { Standing } from './review';
import { freeName, jobOn, type Entry, type Roster } from './scenario';

interface Type extends CatalogueRow {
  most?: number;
}

export interface List extends CatalogueRow {
  title?: string;
  /** Its leader is the first. */
  types: Type[];
  /** The hired swords who will serve it. */
  hires?: string[];
}

const HIRED_SWORDS = 'hired swords';

/** The topics that are lists of types with no roster of their own. */
const LOOSE_LISTS = [HIRED_SWORDS, 'bestiary'];

export const warbandsOf = (game: Game) => (game.topics.warbands ?? []) as List[];

export const titleOfList = ({ name, title }: List) => title ?? capital(name);

export const readyRoster = ({ name }: List) => run<Roster>(['import', name]);

export function listsOf(game: Game): List[] {
  const loose = LOOSE_LISTS.map((name) => ({ name, types: game.topics[name] ?? [] }));
  return [...warbandsOf(game), ...loose.filter(({ types }) => types.length > 0)];
}

export async function hired(game: Game, from: string, type: string, taken: string[]) {
  const entry = { name: freeName(type, taken), from, type };
  const { words, files } = jobOn({ game: game.game, name: 'Hired', fighters: [entry] }, 'import');
  const [filledIn = entry] = (await run<Roster>(words, files)).fighters;
  return { ...filledIn, from_roster: true };
}

/** Each says how many of it the warband has. */
function tallied(types: Type[], review: Review | undefined): Type[] {
  return types.map((type) => {
    const own = review?.members.filter((member) => member.type === type.name) ?? [];
    const count = own.reduce((sum, member) => sum + member.count, 0);
    const tally = `You have ${count}${type.most ? ` of ${type.most}` : ''}.`;
    return count ? { ...type, effect: `${tally} ${type.effect ?? ''}` } : type;
  });
}

interface Props {
  game: Game;
  /** The list to start on. */
  warband: string | undefined;
  review?: Review;
  taken: string[];
  onPick: (entry: Entry) => void;
  onClose: () => void;
}

export function TypePicker({ game, warband, review, taken, onPick, onClose }: Props) {
  const [chosen, setChosen] = useState(warband);
  const [failure, attempt] = useAttempt();
  const lists = listsOf(game);
  const list = lists.find(({ name }) => name === chosen) ?? lists[0];
  if (!list) return null;
  const hire = (from: string) => (type: Type) =>
    attempt(async () => {
      onPick(await hired(game, from, type.name, taken));
      onClose();
    });
  const swords = game.topics[HIRED_SWORDS]?.filter(({ name }) => list.hires?.includes(name)) ?? [];
  return (
    <Dialog title="A fighter out of a list" onClose={onClose}>
      <Select
        label="List"
        value={list.name}
        options={lists.map((known) => [known.name, titleOfList(known)] as const)}
        onChange={setChosen}
      />
      <Problem failure={failure} />
      {review && <Standing review={review} />}
      <Wares
        topic={titleOfList(list)}
        rows={tallied(list.types, review)}
        onPick={hire(list.name)}
      />
      {swords.length > 0 && (
        <Wares topic={HIRED_SWORDS} rows={tallied(swords, review)} onPick={hire(HIRED_SWORDS)} />
      )}
    </Dialog>
  );
}
