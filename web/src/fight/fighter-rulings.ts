// What a GM can rule about one fighter.
import { capital } from '../parts/format';
import { hasBoard } from './board';
import { transfer } from './general-rulings';
import type { Ruling, Sitting } from './ruling';
import type { ShownFighter } from './shown';
import { quoted } from './words';

/** The first answer names the field, whose values the second then offers. */
function setting({ shown: { gm }, name, answerTo }: Sitting): Ruling {
  const field = gm.fields.find((known) => known.name === answerTo('What')) ?? gm.fields[0];
  return {
    title: 'Set something else',
    asks: [
      { label: 'What', options: gm.fields.map((known) => known.name) },
      { label: 'To', options: field?.values },
    ],
    command: ([what = '', value = '']) => `gm set ${quoted(name)} ${what} ${value}`,
  };
}

const whom = ({ name, side }: ShownFighter) =>
  ({
    label: 'On',
    options: [
      [name, 'Him alone'],
      [side, `All of ${side}`],
    ],
  }) as const;

const [BUILT, REMINDER] = ['', '[]'];

function effect({ shown, answerTo, row }: Sitting, fighter: ShownFighter): Ruling {
  const known = shown.gm.effects.find(({ name }) => name === answerTo('Effect'));
  const own = [
    ...(row ? [[BUILT, 'One of your own'] as const] : []),
    [REMINDER, 'Only a reminder'] as const,
  ];
  return {
    title: 'Give an effect',
    summary: known?.effect,
    takesRow: !known && answerTo('Effect') !== REMINDER,
    asks: [
      whom(fighter),
      {
        label: 'Effect',
        options: [...own, ...shown.gm.effects.map(({ name }) => [name, capital(name)] as const)],
      },
      { label: 'Rounds', example: known ? 'as usual' : 'until it is cleared' },
      ...(known ? [] : [{ label: 'Its name', example: 'blessed' }]),
    ],
    command: ([who = '', chosen = '', rounds = '', name = '']) => {
      const what = known
        ? quoted(chosen)
        : `${quoted(name || 'blessed')} ${chosen || JSON.stringify(row)}`;
      return `gm effect ${quoted(who)} ${what}${rounds.trim() && ` for ${rounds} rounds`}`;
    },
  };
}

export function fighterRulings(sitting: Sitting): Ruling[] {
  const { shown, name } = sitting;
  const who = quoted(name);
  const fighter = shown.fighters.find((known) => known.name === name);
  if (!fighter) return [];
  const clearable = [
    ...fighter.effects.map((own) => own.name),
    ...shown.gm.conditions.filter((known) =>
      fighter.conditions.some((own) => own.startsWith(known)),
    ),
  ];
  const hasPlaces = hasBoard(shown);
  const place = { label: 'Place', example: shown.map ? 'C3' : '12,20' };
  const rulings: (Ruling | false)[] = [
    {
      title: 'Set his Wounds',
      summary: fighter.out
        ? 'he is out of the fight, and this puts him back on his feet'
        : 'a number with a sign changes them by so much',
      asks: [{ label: 'To', example: String(fighter.wounds) }],
      command: ([wounds = '']) =>
        `${fighter.out ? `gm set ${who} status standing; ` : ''}gm set ${who} wounds ${wounds}`,
    },
    {
      title: 'Set a characteristic',
      summary: 'a number with a sign changes it by so much',
      asks: [
        { label: 'What', options: shown.gm.sheet },
        { label: 'To', example: shown.game === 'mordheim' ? '4, or +1' : '45, or +10' },
      ],
      command: ([what = '', value = '']) => `gm set ${who} ${what} ${value}`,
    },
    {
      title: 'Have him take a test',
      takesDice: true,
      asks: [
        { label: 'Of', options: shown.tests },
        { label: 'Modified by', example: '+0' },
        { label: 'For' },
      ],
      command: ([what = '', amount = '', reason = '']) =>
        `${who}: test ${what} ${amount.trim().replace(/^\d/, '+$&')} ${reason && quoted(reason)}`,
    },
    effect(sitting, fighter),
    {
      title: 'Give a condition',
      asks: [{ label: 'Condition', options: shown.gm.conditions }],
      command: ([condition = '']) => `gm condition ${who} ${condition}`,
    },
    clearable.length > 0 && {
      title: 'Clear an effect or condition',
      asks: [whom(fighter), { label: 'Which', options: clearable }],
      command: ([whose = '', which = '']) => `gm clear ${quoted(whose)} ${quoted(which)}`,
    },
    {
      title: 'Modify his next roll',
      asks: [
        { label: 'By', example: shown.game === 'mordheim' ? '-1' : '-10' },
        { label: 'Because of', example: 'bad light' },
      ],
      command: ([amount = '', reason = '']) =>
        `gm modifier ${who} ${amount} ${reason && quoted(reason)}`,
    },
    hasPlaces && {
      title: 'Move him',
      asks: [place],
      command: ([to = '']) => `gm move ${who} to ${to}`,
    },
    shown.table === 'physical' && {
      title: 'Say how high he stands',
      asks: [{ label: 'Inches', example: String(fighter.height ?? 0) }],
      command: ([inches = '']) => `gm move ${who} to ${inches}`,
    },
    setting(sitting),
    transfer(sitting),
    { title: 'Take him from the fight', asks: [], command: () => `gm remove ${who}` },
    {
      title: 'Add another like him',
      asks: [{ label: 'Name' }, ...(hasPlaces ? [place] : [])],
      command: ([added = '', at]) => `gm add ${quoted(added)} like ${who}${at ? ` at ${at}` : ''}`,
    },
    {
      title: 'Change his standing orders',
      asks: [{ label: 'Orders', example: 'target weakest' }],
      command: ([orders = '']) => `${who}: orders ${orders}`,
    },
    {
      title: 'Store a plan for his turn',
      takesDice: true,
      asks: [{ label: 'Plan', example: 'attack A else attack B' }],
      command: ([plan = '']) => `${who}: plan ${plan.replaceAll(';', ' then ')}`,
    },
  ];
  return rulings.filter((ruling) => ruling !== false);
}
