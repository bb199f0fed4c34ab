// Looking things up in the engine's tables, by any spelling that the engine knows.
import type { CatalogueRow, Game, Price } from '../engine/results';
import { sentence } from '../parts/format';

/** Case, accents, spaces and punctuation are no matter, as in the engine's own names. */
const plain = (name: string) =>
  name
    .toLowerCase()
    .normalize('NFD')
    .replace(/[^\p{L}\p{N}]/gu, '')
    .replace('armor', 'armour');

/** The same text for every spelling of one thing. */
export const usualName = (game: Game, name: string) => plain(game.spellings?.[plain(name)] ?? name);

/** The keys of a fighter that the game's tables fill, such as `weapons`. */
export function gearKeys(game: Game): string[] {
  return [
    ...new Set(Object.values(game.topics).flatMap((rows) => rows.flatMap((row) => row.key ?? []))),
  ];
}

export function rowNamed(game: Game, name: string): CatalogueRow | undefined {
  const sought = usualName(game, name);
  return Object.values(game.topics)
    .flat()
    .find((row) => row.key && plain(row.name) === sought);
}

/** The tables as one fighter sees them: first what his list allows, and all at his own prices. */
export function withPrices(game: Game, prices: Price[]): Game {
  const tables = Object.entries(game.topics);
  const wares = tables.flatMap(([, rows]) => rows.filter((row) => row.key));
  const effects = new Map(wares.map(({ name, effect }) => [name, effect]));
  const told = prices
    .toSorted((a, b) => Number(effects.has(b.name)) - Number(effects.has(a.name)))
    .map((price) => {
      const { name, barred, rare } = price;
      const effect = effects.get(name) ?? (rare ? `rare ${rare}` : '');
      return { ...price, effect: barred ? `${sentence(barred)} ${effect}` : effect };
    });
  const priced = new Set(prices.map(({ name }) => name));
  const others = tables.map(([topic, rows]) => [
    topic,
    rows.filter(({ name }) => !priced.has(name)),
  ]);
  const topics = {
    'his list allows': told.filter(({ barred }) => !barred),
    'his list does not allow': told.filter(({ barred }) => barred),
    ...(Object.fromEntries(others) as Game['topics']),
  };
  return { ...game, topics };
}

/** Topics in which a name matches come first, and within them the rows whose names do. */
export function topicsMatching(
  game: Game,
  sought: string,
  keep: (row: CatalogueRow) => boolean = () => true,
) {
  const wanted = plain(sought);
  const respelt = new Set(
    Object.entries(game.spellings ?? {}).flatMap(([spelling, name]) =>
      spelling.includes(wanted) ? plain(name) : [],
    ),
  );
  const isNamed = ({ name }: CatalogueRow) =>
    plain(name).includes(wanted) || respelt.has(plain(name));
  const isDescribed = (row: CatalogueRow) =>
    !isNamed(row) && !!row.effect?.toLowerCase().includes(sought.trim().toLowerCase());
  return Object.entries(game.topics)
    .map(([topic, all]) => {
      const named = all.filter(keep).filter(isNamed);
      return {
        topic,
        isNamed: named.length > 0,
        rows: [...named, ...all.filter(keep).filter(isDescribed)],
      };
    })
    .filter(({ rows }) => rows.length > 0)
    .sort((a, b) => Number(b.isNamed) - Number(a.isNamed));
}
