// Small scenarios that the tests share.
const WARDEN = 'WS41 BS35 S35 T40 Ag33 WP30 A1 W12 M4';
const GOBLIN = 'WS25 S30 T30 Ag25 W8';

export const melee = (captain: object = {}, rat: object = {}) => ({
  game: 'mordheim',
  sides: [
    {
      name: 'Watch',
      charges: true,
      fighters: [{ name: 'Captain', profile: 'WS4', weapons: ['sword'], ...captain }],
    },
    { name: 'Rats', fighters: [{ name: 'Rat', weapons: ['club'], ...rat }] },
  ],
});

export const duel = (warden: object = {}, goblin: object = {}) => ({
  game: 'wfrp2e',
  rules: { criticals: 'out' },
  sides: [
    {
      name: 'Party',
      fighters: [
        {
          name: 'Warden',
          profile: WARDEN,
          weapons: ['hand weapon', 'shield'],
          initiative: 42,
          ...warden,
        },
      ],
    },
    {
      name: 'Ambush',
      control: 'orders',
      fighters: [
        { name: 'Goblin', profile: GOBLIN, weapons: ['spear'], initiative: 30, ...goblin },
      ],
    },
  ],
});

export const duelOnAMap = {
  ...duel({ at: 'A1' }, { at: 'E1' }),
  map: '........\n..#...~~\n........\n',
};

export const meleeOnATable = {
  ...melee({ at: [10, 4] }, { at: [10, 20] }),
  table: { size: [24, 24], terrain: [{ name: 'tower', at: [16, 10], size: [4, 4], height: 3 }] },
};

export const miniatures = { ...melee({ count: 2 }, { count: 2 }), table: 'physical' };

const ORCS = { name: 'Orcs', fighters: [{ name: 'Boss', profile: 'T4', weapons: ['axe'] }] };

export const threeWays = { ...melee(), sides: [...melee().sides, ORCS] };

/** A side for each name, with one fighter. */
export const manySides = (game: string, count: number) => ({
  game,
  sides: Array.from('ABCDEFGH'.slice(0, count), (letter) => ({
    name: `Band ${letter}`,
    fighters: [
      {
        name: `Chief ${letter}`,
        weapons: ['sword'],
        ...(game === 'wfrp2e' && { profile: GOBLIN }),
      },
    ],
  })),
});

/** A warband with all that a campaign leaves on it. */
export const veterans = {
  game: 'mordheim',
  name: 'Veterans',
  warband: 'reikland',
  gold: 37,
  shards: 2,
  stash: ['sword', 'helmet'],
  battles: [{ id: 'first', against: ['Skaven'], result: 'won' }],
  allow_illegal: true,
  notes: 'They owe the ferryman.',
  fighters: [
    { name: 'Captain', type: 'Mercenary Captain', weapons: ['sword'], experience: 23 },
    { name: 'Champion', type: 'Champion', injuries: ['old battle wound'], misses: 2 },
    { name: 'Lad', type: 'Marksman', hero: true, learns: ['combat', 'speed'], experience: 4 },
    { name: 'Warrior', type: 'Warrior', count: 2, profile: 'WS4', raised: ['WS'], experience: 2 },
  ],
};
