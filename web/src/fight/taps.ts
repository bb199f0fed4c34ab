// What a tap might mean. The forms give the words, and whether each is legal is the engine's to say.
import { asFailure, run } from '../engine/run';
import { spotOf } from './destinations';
import { actionsOf, formsOf, type Action, type CommandForm, type Slot } from './pending';
import { FIGHT } from './saving';
import type { ShownFighter } from './shown';
import type { Spot } from './surface';
import type { Fight } from './use-fight';
import { SET, commandOf, missingFrom, type Filled } from './words';

export type Tapped = { fighter: ShownFighter } | { square: string } | { point: Spot };

/** A place on the screen. */
export interface Anchor {
  x: number;
  y: number;
}

export type OnTap = (tapped: Tapped, anchor: Anchor) => void;

export function anchorOf(element: Element): Anchor {
  const box = element.getBoundingClientRect();
  return { x: box.left + box.width / 2, y: box.top + box.height / 2 };
}

const INCHES_COUNTED_NEAR = 2;
/** A slot with more values, such as a skill, is left to its form. */
const MOST_VALUES_TRIED = 12;

export const nameOf = (tapped: Tapped) =>
  'fighter' in tapped
    ? tapped.fighter.name
    : 'square' in tapped
      ? tapped.square
      : tapped.point.join();

function takes({ name, kind, needs }: Slot, tapped: Tapped): boolean {
  if (needs.length > 0) return false;
  return 'fighter' in tapped
    ? name === 'target'
    : kind === ('square' in tapped ? 'square' : 'point');
}

/** The ways to fill in the form with what was tapped, and with one more pick if it needs that. */
function fillingsOf(form: CommandForm, actor: string, tapped: Tapped): Filled[] {
  const slot = form.slots.find((known) => takes(known, tapped));
  if (!slot) return [];
  const filled = { [slot.name]: [nameOf(tapped)] };
  const [missing, ...more] = missingFrom(form, filled);
  if (!missing) return [filled];
  const values = missing.values?.[actor] ?? [];
  if (more.length > 0 || values.length > MOST_VALUES_TRIED) return [];
  return values.map((value) => ({ ...filled, [missing.name]: [value] }));
}

/** Tries a command on a copy of the fight. With --ask it stops at the first die, so none is seen. */
async function tried(fight: Fight, action: Action): Promise<Action> {
  try {
    await run(['do', FIGHT, '--ask', '--', action.command], fight.files);
    return action;
  } catch (error) {
    return { ...action, legal: false, reason: asFailure(error).message };
  }
}

/** An action with no target concerns the one who would do it. */
function concerns(action: Action, tapped: Tapped): boolean {
  if ('fighter' in tapped) return (action.target ?? action.actor) === tapped.fighter.name;
  if ('square' in tapped) return action.place === tapped.square;
  const spot = spotOf(action);
  const [x, y] = tapped.point;
  return !!spot && Math.hypot(spot[0] - x, spot[1] - y) <= INCHES_COUNTED_NEAR;
}

export async function meaningsOf(
  fight: Fight,
  actor: string | undefined,
  tapped: Tapped,
): Promise<Action[]> {
  const { pending } = fight.shown;
  if (!pending || pending.die || actor === undefined) return [];
  const listed = actionsOf(pending, actor).filter((action) => concerns(action, tapped));
  const isListed = (verb: string, { item }: Filled) =>
    'fighter' in tapped &&
    listed.some((one) => one.legal && one.verb === verb && (!item || one.options.item === item[0]));
  const attempt = async (form: CommandForm, filled: Filled): Promise<Action[]> => {
    const command = commandOf(pending, [actor], form, filled);
    const action = await tried(fight, {
      command,
      verb: form.verb,
      actor,
      options: filled,
      legal: true,
    });
    // Real ruins have windows, so the players may overrule what Fray sees.
    if (action.legal || filled.clear || !form.slots.some(({ name }) => name === 'clear'))
      return [action];
    return [action, ...(await attempt(form, { ...filled, clear: SET })).filter((one) => one.legal)];
  };
  const forms = nameOf(tapped) === actor ? [] : formsOf(pending, actor);
  const unlisted = forms.flatMap((form) =>
    fillingsOf(form, actor, tapped)
      .filter((filled) => !isListed(form.verb, filled))
      .map((filled) => attempt(form, filled)),
  );
  const found = (await Promise.all(unlisted)).flat();
  const isNew = ({ verb, legal }: Action) => legal || !listed.some((one) => one.verb === verb);
  return [...listed, ...found.filter(isNew)];
}
