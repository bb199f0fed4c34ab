# The lores of the gods, written as in petty.yaml.
spells:
  blessed voyage:
    {lore: manann, casting number: 5, time: 6 full, ingredient: 1, effect: "+10 to Navigation"}
  breathe underwater:
    {lore: manann, casting number: 7, time: full, ingredient: 1, range: touch,
     effect: breath under water}
  water blast:
    {lore: manann, casting number: 10, time: half, ingredient: 1, range: 36, damage: 4,
     resisted by: S, does: [knocks down]}
  water walk: {lore: manann, casting number: 14, time: full, ingredient: 2, effect: a walk on water}
  becalm: {lore: manann, casting number: 16, time: full, ingredient: 2, range: 96, effect: a calm}
  curse of the albatross:
    {lore: manann, casting number: 19, time: full, ingredient: 2, range: 48, area: 5,
     affects: enemy, lasts: 6, rules: [+2 enemy critical], notes: its duration is unchecked}

  preserve corpse:
    {lore: morr, casting number: 5, time: 6 full, ingredient: 1, range: touch,
     effect: the keeping of a corpse}
  sign of the raven:
    {lore: morr, casting number: 9, time: half, ingredient: 1, range: 0, area: 12, affects: friend,
     rounds: Mag, rules: [+1 damage]}
  dream message:
    {lore: morr, casting number: 10, time: 6 full, ingredient: 1, effect: a message in a dream}
  destroy undead:
    {lore: morr, casting number: 13, time: half, ingredient: 2, range: touch, damage: 8,
     only: undead}
  vision of morr: {lore: morr, casting number: 15, time: 6 full, ingredient: 2, effect: a vision}
  sleep of death:
    {lore: morr, casting number: 20, time: full, ingredient: 2, range: 24, area: 5, resisted by: WP,
     stuns: 1d10, rules: [{trait: lies helpless}]}

  spear of myrmidia:
    {lore: myrmidia, casting number: 5, time: half, ingredient: 1, lasts: 6, tags: [enchanted],
     rules: [+1 piercing if weapon is spear], notes: its duration is unchecked}
  inspired leadership:
    {lore: myrmidia, casting number: 7, time: full, ingredient: 1, range: 0, area: 12,
     affects: friend, lasts: 6,
     rules: [{roll: fear, reroll: failed}, {roll: terror, reroll: failed}],
     notes: its duration is unchecked}
  skill of combat:
    {lore: myrmidia, casting number: 10, time: full, ingredient: 1, range: 0, area: 24,
     affects: friend, lasts: 6, rules: [+10 WS], notes: its duration is unchecked}
  quick strike:
    {lore: myrmidia, casting number: 14, time: full, ingredient: 2, lasts: 6, rules: [+1 A],
     effect: a swift attack for a half action, notes: its duration is unchecked}
  dismay foe:
    {lore: myrmidia, casting number: 16, time: half, ingredient: 2,
     effect: a test against terror for each enemy whom he hits}
  shield of myrmidia:
    {lore: myrmidia, casting number: 20, time: 3 half, ingredient: 2, range: 0, area: 24,
     affects: friend, lasts: 6, rules: [+1 armour], notes: its duration is unchecked}

  stealth of ranald:
    {lore: ranald, casting number: 5, time: half, ingredient: 1,
     effect: "+20 to Concealment and Silent Move", notes: unchecked}
  good fortune:
    {lore: ranald, casting number: 7, time: half, ingredient: 1, range: touch, affects: friend,
     rules: [{roll: all tests, reroll: failed, uses: 1}],
     notes: "unchecked, and a re-roll stands for swapping the digits"}
  open:
    {lore: ranald, casting number: 9, time: half, ingredient: 1, effect: the opening of a lock,
     notes: unchecked}
  bamboozle:
    {lore: ranald, casting number: 14, time: half, ingredient: 2, range: 24,
     effect: a turn's command of one who fails WP, notes: unchecked}
  trapsense:
    {lore: ranald, casting number: 16, time: full, ingredient: 2, effect: the finding of traps,
     notes: unchecked}
  bountiful fortune:
    {lore: ranald, casting number: 20, time: full, ingredient: 2, range: 0, area: 24,
     affects: friend, rules: [{roll: all tests, reroll: failed, uses: 1}],
     notes: "unchecked, and a re-roll stands for swapping the digits"}

  cure poison:
    {lore: shallya, casting number: 4, time: half, ingredient: 1, range: touch,
     effect: the cure of a poison, notes: unchecked}
  cure wounds:
    {lore: shallya, casting number: 6, time: half, ingredient: 1, range: touch, heals: 1d10+Mag,
     notes: unchecked}
  cure disease:
    {lore: shallya, casting number: 11, time: 6 full, ingredient: 2, range: touch,
     effect: the cure of a disease, notes: unchecked}
  martyr:
    {lore: shallya, casting number: 14, time: full, ingredient: 2, range: 24,
     effect: the taking on of another's damage, notes: unchecked}
  purify:
    {lore: shallya, casting number: 16, time: half, ingredient: 2, range: 48, only: nurgle,
     drains: 1d10, notes: unchecked}
  cure insanity:
    {lore: shallya, casting number: 20, time: 50 full, ingredient: 2, range: touch,
     effect: the cure of an insanity, notes: unchecked}

  hammer of sigmar:
    {lore: sigmar, casting number: 5, time: half, ingredient: 1, lasts: 6, tags: [enchanted],
     rules: [{trait: impact, if: [melee, weapon is hand weapon or great weapon]}],
     notes: "any hand or great weapon is taken for a hammer, and its duration is unchecked"}
  armour of righteousness:
    {lore: sigmar, casting number: 6, time: full, ingredient: 1, lasts: 6, rules: [+1 armour],
     notes: its duration is unchecked}
  healing hand:
    {lore: sigmar, casting number: 12, time: 3 half, ingredient: 2, range: touch, heals: 1d10}
  beacon of courage:
    {lore: sigmar, casting number: 14, time: half, ingredient: 2, range: 0, area: 100,
     does: [rallies]}
  comet of sigmar:
    {lore: sigmar, casting number: 16, time: half, ingredient: 2, range: 24, damage: 6}
  soulfire:
    {lore: sigmar, casting number: 20, time: half, ingredient: 2, range: 0, area: 5, damage: 3,
     qualities: [holy]}

  beast friend:
    {lore: taal and rhya, casting number: 4, time: 3 half, ingredient: 1, range: 12,
     effect: speech with an animal}
  stag's leap:
    {lore: taal and rhya, casting number: 6, time: half, ingredient: 1, lasts: 6, rules: [+1 M],
     effect: a charge for a half action, notes: its duration is unchecked}
  tanglefoot:
    {lore: taal and rhya, casting number: 8, time: full, ingredient: 1, range: 48, area: 5,
     resisted by: S, lasts: 6, rules: [-2 M],
     notes: "the book halves M, and its duration is unchecked"}
  thunderclap:
    {lore: taal and rhya, casting number: 12, time: full, ingredient: 2, range: 48, area: 5,
     resisted by: T, stuns: 1}
  bear's paw:
    {lore: taal and rhya, casting number: 15, time: full, ingredient: 2, range: touch,
     affects: friend, lasts: 6, rules: [+20 S], notes: its duration is unchecked}
  rhya's comfort:
    {lore: taal and rhya, casting number: 18, time: 6 full, ingredient: 2,
     effect: three days of natural healing for all in 5 yards}

  winter's chill:
    {lore: ulric, casting number: 5, time: half, ingredient: 1, lasts: 6,
     rules: [{roll: enemy hit, add: -10, if: [melee, not enemy is undead]}],
     notes: its duration is unchecked}
  battle fury:
    {lore: ulric, casting number: 7, time: full, ingredient: 1, lasts: 6, rules: [+1 A],
     effect: "his duty to attack the nearest enemy, and never to retreat",
     notes: its duration is unchecked}
  howl of the wolf:
    {lore: ulric, casting number: 11, time: half, ingredient: 2,
     effect: two attacks in each friend's charge until his next turn}
  ulric's gift:
    {lore: ulric, casting number: 15, time: 3 half, ingredient: 2, range: touch, affects: friend,
     rules: [{trait: frenzy}]}
  heart of the wolf:
    {lore: ulric, casting number: 18, time: 3 half, ingredient: 2, range: 0, area: 24,
     affects: friend, lasts: 6, rules: [{grant: will of iron}], notes: its duration is unchecked}
  ice storm:
    {lore: ulric, casting number: 20, time: half, ingredient: 2, range: 48, area: 5, damage: 5,
     resisted by: WP, stuns: 1}

  shackles of verena:
    {lore: verena, casting number: 6, time: half, ingredient: 1, range: 12, resisted by: WP,
     stuns: 1, rules: [{trait: lies helpless}],
     effect: his staying bound until he wins S against Channelling}
  the past revealed:
    {lore: verena, casting number: 8, time: 6 full, ingredient: 1, effect: the history of an object}
  sword of justice:
    {lore: verena, casting number: 10, time: half, ingredient: 1, lasts: 6, tags: [enchanted],
     rules: [{roll: hit, add: +10, if: melee}, {roll: critical, add: +1, if: melee}],
     notes: "every enemy is taken for guilty, and its duration is unchecked"}
  words of truth:
    {lore: verena, casting number: 13, time: 2 full, ingredient: 2,
     effect: a true answer from one who fails WP}
  eavesdrop:
    {lore: verena, casting number: 15, time: 6 full, ingredient: 2, effect: hearing from afar}
  trial by fire:
    {lore: verena, casting number: 18, time: 6 full, ingredient: 2, range: 12,
     effect: fire on the guilty}
