// What a GM can rule about the fight as a whole: who is in it, and against whom.
import { listsOf, titleOfList } from '../muster/lists';
import { hasBoard } from './board';
import { NEWCOMERS, type Ask, type Ruling, type Sitting } from './ruling';
import type { Shown } from './shown';
import { quoted } from './words';

const [NOBODY, ALL, NEW_SIDE] = ['', '', ''];

const sidesOf = ({ sides }: Shown) => sides.map((side) => side.name);

const alliance = (names: string[]): Ask => ({
  label: 'Allied with',
  options: [[NOBODY, 'Nobody'], ...names],
});

const teamWords = (ally: string) => (ally ? ` team ${quoted(ally)}` : '');

/** The questions for a side that is either there already or new, and whose answers come in that order. */
function sideAsks(
  { shown, answerTo }: Sitting,
  label: string,
  sides: string[],
  usualName: string,
): Ask[] {
  const isNew = !sides.includes(answerTo(label) ?? NEW_SIDE);
  const naming = [{ label: 'Name of the side', example: usualName }, alliance(sidesOf(shown))];
  return [{ label, options: [[NEW_SIDE, 'A new side'], ...sides] }, ...(isNew ? naming : [])];
}

export function transfer(sitting: Sitting): Ruling {
  const { shown, name } = sitting;
  const own = shown.fighters.find((fighter) => fighter.name === name)?.side;
  const usualName = 'Turncoats';
  return {
    title: 'Move him to another side',
    asks: sideAsks(
      sitting,
      'To',
      sidesOf(shown).filter((side) => side !== own),
      usualName,
    ),
    command: ([side = '', founded = '', ally = '']) =>
      `gm transfer ${quoted(name)} to ${side ? quoted(side) : `new side ${quoted(founded || usualName)}${teamWords(ally)}`}`,
  };
}

function newcomers(sitting: Sitting): Ruling {
  const { shown, roster } = sitting;
  const names = roster?.fighters.map((entry) => entry.name) ?? [];
  const usualName = roster?.name ?? 'Newcomers';
  const adding = (who: string, side: string) =>
    `gm add ${JSON.stringify({ from: NEWCOMERS, name: who })} to ${quoted(side)}`;
  return {
    title: 'Bring in newcomers',
    isGeneral: true,
    takesRoster: true,
    asks: [
      { label: 'Who comes', options: [[ALL, 'All of them'], ...names] },
      ...sideAsks(sitting, 'They join', sidesOf(shown), usualName),
    ],
    command: ([who = '', side = '', founded = '', ally = '']) => {
      if (side) return (who ? [who] : names).map((name) => adding(name, side)).join('; ');
      const founding = `gm side add ${quoted(founded || usualName)}`;
      return who
        ? `${founding}${teamWords(ally)}; ${adding(who, founded || usualName)}`
        : `${founding} from ${NEWCOMERS}${teamWords(ally)}`;
    },
  };
}

/** Foes out of the bestiary, or warriors out of a warband's list. */
function fromAList({ game, shown, answerTo }: Sitting): Ruling {
  const lists = listsOf(game);
  const list = lists.find(({ name }) => name === answerTo('List')) ?? lists[0];
  const types = list?.types ?? [];
  const type = types.find(({ name }) => name === answerTo('Type')) ?? types[0];
  const gmsFirst = shown.sides.toSorted((a, b) => Number(b.gm) - Number(a.gm));
  return {
    title: game.topics.bestiary ? 'Add foes from the bestiary' : 'Add warriors from a list',
    summary: type?.effect,
    isGeneral: true,
    asks: [
      { label: 'List', options: lists.map((known) => [known.name, titleOfList(known)] as const) },
      { label: 'Type', options: types.map(({ name }) => name) },
      { label: 'How many', example: '1' },
      {
        label: 'They join',
        options: [...gmsFirst.map(({ name }) => name), [NEW_SIDE, 'A new side']],
      },
      ...(hasBoard(shown) ? [{ label: 'Places', example: 'wherever there is room' }] : []),
    ],
    command: ([from = '', what = '', count = '', side = '', places = '']) => {
      const joined = quoted(side || `${what} band`);
      const adding = `gm add ${count.trim() || '1'} ${quoted(what)} from ${quoted(from)}`;
      return `${side ? '' : `gm side add ${joined}; `}${adding}${places.trim() && ` at ${places}`} to ${joined}`;
    },
  };
}

export function generalRulings(sitting: Sitting): Ruling[] {
  const { shown, answerTo } = sitting;
  const sides = sidesOf(shown);
  const aSide = { label: 'Side', options: sides };
  const rulings: Ruling[] = [
    {
      title: 'Roll some dice',
      takesDice: true,
      asks: [{ label: 'Roll', example: '2d6' }, { label: 'For' }],
      command: ([dice = '', reason = '']) =>
        `roll ${dice.trim() || '2d6'} ${reason && quoted(reason)}`,
    },
    fromAList(sitting),
    newcomers(sitting),
    {
      title: 'Say who is allied',
      asks: [aSide, alliance(sides.filter((side) => side !== (answerTo('Side') ?? sides[0])))],
      command: ([side = '', ally = '']) =>
        `gm team ${quoted(side)} ${ally ? quoted(ally) : 'none'}`,
    },
    {
      title: 'Say who plays a side',
      asks: [aSide, { label: 'Played by', options: ['orders', 'adviser', 'player'] }],
      command: ([side = '', control = '']) => `gm control ${quoted(side)} ${control}`,
    },
    {
      title: 'Add prose to the post',
      asks: [{ label: 'Prose' }],
      command: ([prose = '']) => `say ${quoted(prose)}`,
    },
    {
      title: 'End the fight',
      asks: [{ label: 'Winner', options: [[NOBODY, 'Nobody'], ...sides] }],
      command: ([side = '']) => (side ? `gm end ${quoted(side)} wins` : 'gm end'),
    },
  ];
  return rulings.map((ruling) => ({ ...ruling, isGeneral: true }));
}
