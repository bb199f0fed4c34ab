// What the player has picked so far towards his next command. It lapses when the fight moves on.
import { useState } from 'preact/hooks';
import type { Draft } from './form-panel';
import { actorsOf } from './pending';
import type { Fight } from './use-fight';
import type { Filled } from './words';

interface Picked {
  actors?: string[];
  /** What he has measured for the next charge or shot. */
  facts?: Filled;
  draft?: Draft;
}

export type Intent = ReturnType<typeof useIntent>;

export function useIntent(fight: Fight) {
  const [kept, setKept] = useState<Picked & { at?: Fight }>({});
  const { pending } = fight.shown;
  const picked: Picked = kept.at === fight ? kept : {};
  const able = pending?.whole_side ? actorsOf(pending) : [];
  // The one who was picked stays so for as long as he has a choice.
  const usual = pending?.whole_side
    ? (kept.actors?.find((name) => able.includes(name)) ?? able[0])
    : undefined;
  const first = usual ?? pending?.fighter;
  const actors = picked.actors ?? (first ? [first] : []);
  return {
    ...picked,
    actors,
    actor: actors[0],
    pick: (change: Picked) => setKept({ ...picked, actors, ...change, at: fight }),
  };
}
