// How the engine reads the fighters of one side or roster, apart from all else that may be amiss.
import type { FighterReading, Member, Reading, Review } from '../engine/results';
import type { Failure } from '../engine/run';
import { useJob } from '../engine/use-job';
import type { Job } from '../engine/wasm';
import { recruit, withoutEmpty } from './entry';
import { ledgerOf, namesIn, type Entry, type Roster, type Scenario, type Side } from './scenario';

export interface Readings {
  of: (entry: Entry) => FighterReading | undefined;
  /** What is wrong, and the place of the fighter with whom it is, or -1. */
  fault: { failure: Failure; place: number } | undefined;
  whole: Reading | undefined;
  /** This and the rest are only for those of a built-in list. */
  review: Review | undefined;
  member: (entry: Entry) => Member | undefined;
  pricing: (entry: Entry) => Job | undefined;
}

/** A side that is only there because a scenario needs two. */
export function standIn(game: string, taken: string[] = []): Side {
  return { name: 'Nobody at all', fighters: [recruit(game, taken)] };
}

export type Terms = Pick<Scenario, 'game' | 'rules' | 'define'>;

const FILE = 'side.json';
const OURS = 'Ours';

/** `around` is the document that holds the fighters, with an empty list in their place. */
function useReadingsWithin(around: object, fighters: Entry[]): Readings {
  const unplaced = fighters.map((entry) => ({
    ...entry,
    at: undefined,
    orders: withoutEmpty({ ...entry.orders, target: undefined }),
  }));
  // With a line for each fighter, the line of an error says whose it is.
  const lines = unplaced.map((entry) => JSON.stringify(entry)).join(',\n');
  const text = JSON.stringify(around).replace('"fighters":[]', () => `"fighters":[\n${lines}\n]`);
  const job = { words: ['check', FILE], files: { [FILE]: text } };
  const { value, failure } = useJob<Reading>(fighters.length ? job : null);
  const whole = failure || !fighters.length ? undefined : value;
  const review = whole?.warbands.find(({ side }) => side === OURS);
  const member = ({ name }: Entry) => review?.members.find((one) => one.name === name.trim());
  return {
    of: ({ name }) => whole?.fighters.find((reading) => reading.name === name.trim()),
    fault: failure && { failure, place: (failure.line ?? 1) - 2 },
    whole,
    review,
    member,
    pricing: (entry) =>
      member(entry)?.type ? { ...job, words: [...job.words, `--prices=${entry.name}`] } : undefined,
  };
}

export function useSideReadings({ game, rules, define }: Terms, side: Side): Readings {
  const ours = { name: OURS, fighters: [], warband: side.warband, ...ledgerOf(side) };
  const sides = [ours, standIn(game, namesIn([side]))];
  return useReadingsWithin({ game, sides, rules, define }, side.fighters);
}

/** A roster is a whole warband, so it is also judged by its least numbers and its leader. */
export function useRosterReadings({ fighters, ...roster }: Roster): Readings {
  return useReadingsWithin({ fighters: [], ...roster, name: OURS }, fighters);
}
