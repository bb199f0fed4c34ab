// What can be done to the tapped fighter or place, offered where the finger is.
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Button } from '../parts/controls';
import { BarredList, ChoiceButtons, FoldedBarred, type Act } from './choices';
import { destinationsOf } from './destinations';
import type { Action, Pending } from './pending';
import { nameOf, type Anchor, type Tapped } from './taps';

export interface Menu {
  actions: Action[];
  tapped: Tapped;
  anchor: Anchor;
}

const MARGIN = 8;
const FINGER = 18;

interface Props {
  menu: Menu;
  actor: string | undefined;
  pending: Pending | null;
  act: Act;
  onRuling: (name: string) => void;
  onClose: () => void;
}

export function TapMenu({ menu, actor, pending, act, onRuling, onClose }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  const { tapped, anchor, actions } = menu;
  const legal = actions.filter((action) => action.legal);
  const barred = actions.filter((action) => !action.legal);
  useLayoutEffect(() => {
    const element = dialog.current;
    if (!element) return;
    element.showModal();
    const { offsetWidth: width, offsetHeight: height } = element;
    const within = (wanted: number, most: number) =>
      `${Math.max(MARGIN, Math.min(wanted, most - MARGIN))}px`;
    const fitsBelow = anchor.y + FINGER + height < innerHeight;
    element.style.left = within(anchor.x - width / 2, innerWidth - width);
    element.style.top = within(
      fitsBelow ? anchor.y + FINGER : anchor.y - FINGER - height,
      innerHeight - height,
    );
    element.style.maxHeight = `calc(100dvh - ${element.style.top} - ${MARGIN}px)`;
    return () => element.close();
  }, []);
  const place = nameOf(tapped);
  const title = actor && actor !== place ? `${actor} → ${place}` : place;
  return (
    <dialog
      ref={dialog}
      class="tap-menu"
      aria-label={title}
      onClose={onClose}
      onClick={(event) => event.target === event.currentTarget && onClose()}
    >
      <div class="stack">
        <h3>{title}</h3>
        {legal.length > 0 ? (
          <>
            <ChoiceButtons
              actions={legal}
              destinations={destinationsOf(pending, actor)}
              act={act}
            />
            <FoldedBarred barred={barred} />
          </>
        ) : (
          <BarredList barred={barred} />
        )}
        <div class="row spread">
          <Button look="quiet" onClick={onClose}>
            Cancel
          </Button>
          {'fighter' in tapped && (
            <Button look="quiet" icon="crown" onClick={() => onRuling(place)}>
              GM changes
            </Button>
          )}
        </div>
      </div>
    </dialog>
  );
}
