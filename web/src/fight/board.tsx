// The fight's map or table, where it has one.
import { SquareMap } from './map';
import type { Shown } from './shown';
import type { BoardProps } from './surface';
import { TableTop } from './table';

export const hasBoard = ({ map, table }: Shown) => !!map || (!!table && table !== 'physical');

export function Board(props: BoardProps & { shown: Shown }) {
  const { map, table } = props.shown;
  if (map) return <SquareMap {...props} rows={map.rows} />;
  return table && table !== 'physical' ? <TableTop {...props} table={table} /> : null;
}

/** With no ground to look at, the engine says who is how far from whom. */
export function Distances({ shown }: { shown: Shown }) {
  return shown.drawing && !hasBoard(shown) ? (
    <p class="distances" tabIndex={0}>
      {shown.drawing}
    </p>
  ) : null;
}
