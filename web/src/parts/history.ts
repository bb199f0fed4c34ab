// Undo and Redo for whatever is edited. All that is typed in one visit to a box is one step.
import { useRef, useState } from 'preact/hooks';

const MOST_UNDOS = 200;

let typing: object | undefined;
let visit = {};
addEventListener('focusin', () => (visit = {}));
addEventListener(
  'input',
  ({ target }) => {
    const isBox = /^(text|textarea|number|range)$/.test((target as HTMLInputElement).type);
    typing = isBox ? visit : undefined;
    setTimeout(() => (typing = undefined));
  },
  { capture: true },
);
for (const kind of ['click', 'pointerdown'])
  addEventListener(kind, () => (typing = undefined), { capture: true });

export interface Steps {
  undo: (() => void) | undefined;
  redo: (() => void) | undefined;
}

export interface History<T> extends Steps {
  now: T;
  /** What `now` is by the time that slow work ends. */
  latest: () => T;
  change: (next: T) => void;
}

/** `onShown` hears of each version that comes to stand, by an edit, an undo or a redo. */
export function useHistory<T>(first: T, onShown: (version: T) => void, earlier?: T): History<T> {
  const [shown, setShown] = useState({
    past: earlier ? [earlier] : ([] as T[]),
    now: first,
    future: [] as T[],
  });
  const current = useRef(shown);
  const lastTyping = useRef(typing);
  const show = (next: typeof shown) => {
    lastTyping.current = typing;
    setShown((current.current = next));
    onShown(next.now);
  };
  const change = (next: T) => {
    const { past, now } = current.current;
    if (JSON.stringify(next) === JSON.stringify(now)) return;
    const isSameStep = typing !== undefined && typing === lastTyping.current;
    show({ past: isSameStep ? past : [now, ...past.slice(0, MOST_UNDOS)], now: next, future: [] });
  };
  const { past, now, future } = shown;
  const [[before, ...older], [after, ...later]] = [past, future];
  return {
    now,
    latest: () => current.current.now,
    change,
    undo: before ? () => show({ past: older, now: before, future: [now, ...future] }) : undefined,
    redo: after ? () => show({ past: [now, ...past], now: after, future: later }) : undefined,
  };
}
