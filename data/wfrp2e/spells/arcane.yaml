# The eight lores of the Colleges, written as in petty.yaml.
spells:
  calm the wild beast:
    {lore: beasts, casting number: 5, time: half, ingredient: 1, range: 48,
     effect: the calming of an animal that fails WP}
  form of the soaring raven:
    {lore: beasts, casting number: 7, time: full, ingredient: 1, effect: the shape of a raven}
  claws of fury:
    {lore: beasts, casting number: 8, time: half, ingredient: 1, rounds: Mag,
     conjures: fury's claws}
  the talking beast:
    {lore: beasts, casting number: 11, time: half, ingredient: 2, range: 24,
     effect: the gift of speech to an animal}
  master's voice:
    {lore: beasts, casting number: 13, time: half, ingredient: 2, range: 24,
     effect: a turn's command of an animal that fails WP}
  form of the ravening wolf:
    {lore: beasts, casting number: 15, time: 2 full, ingredient: 2, effect: the shape of a wolf}
  crow's feast:
    {lore: beasts, casting number: 17, time: full, ingredient: 2, range: 48, area: 5, damage: 3,
     location: head}
  the beast unleashed:
    {lore: beasts, casting number: 19, time: 2 full, ingredient: 2, range: 0, area: 12,
     does: [enrages], except: animal}
  form of the raging bear:
    {lore: beasts, casting number: 21, time: 3 full, ingredient: 3, effect: the shape of a bear}
  wings of the falcon:
    {lore: beasts, casting number: 25, time: 2 full, ingredient: 3, rounds: 6 Mag,
     rules: [{trait: fly}, {stat: flying movement, set: 4}]}

  deathsight:
    {lore: death, casting number: 5, time: full, ingredient: 1, effect: the sight of spirits}
  swift passing:
    {lore: death, casting number: 7, time: half, ingredient: 1, range: touch,
     effect: the death of one who is at 0 Wounds and has had a critical}
  reaping scythe:
    {lore: death, casting number: 8, time: half, ingredient: 1, rounds: Mag,
     conjures: amethyst scythe,
     notes: the WP test that prolongs it is left out}
  tide of years:
    {lore: death, casting number: 11, time: half, ingredient: 2, range: touch,
     effect: the decay of an object}
  acceptance of fate:
    {lore: death, casting number: 14, time: 3 half, ingredient: 2, range: 0, area: 12,
     affects: friend, lasts: 6, rules: [{grant: fearless}]}
  steal life:
    {lore: death, casting number: 16, time: half, ingredient: 2, range: 12, resisted by: WP,
     drains: 1d10, feeds: true, except: [undead, daemon]}
  final words:
    {lore: death, casting number: 18, time: full, ingredient: 2, range: 12,
     effect: one question to the newly dead}
  death's door:
    {lore: death, casting number: 20, time: full, ingredient: 2,
     effect: a last half action for each friend who is slain}
  youth's bane:
    {lore: death, casting number: 23, time: full, ingredient: 3, range: 12, resisted by: WP,
     except: [undead, daemon], effect: the loss of 1d10 S and T for good}
  wind of death:
    {lore: death, casting number: 27, time: full, ingredient: 3, range: 48, area: 5, drains: 1d10}

  cauterize:
    {lore: fire, casting number: 4, time: half, ingredient: 1, range: touch, does: [treats]}
  fires of u'zhul: {lore: fire, casting number: 6, time: half, ingredient: 1, range: 36, damage: 4}
  crown of fire:
    {lore: fire, casting number: 8, time: full, ingredient: 1,
     effect: a WP test for whoever would strike him}
  fire ball:
    {lore: fire, casting number: 12, time: half, ingredient: 2, range: 48, damage: 3, missiles: Mag}
  shield of aqshy:
    {lore: fire, casting number: 12, time: full, ingredient: 1, lasts: 60,
     rules: [+20 T if weapon is fire]}
  flaming sword of rhuin:
    {lore: fire, casting number: 14, time: half, ingredient: 2, rounds: Mag,
     conjures: flaming sword}
  hearts of fire:
    {lore: fire, casting number: 16, time: 2 full, ingredient: 2, range: 0, area: 30,
     affects: friend, lasts: 60, rules: [+20 fear, +20 terror]}
  fiery blast:
    {lore: fire, casting number: 22, time: full, ingredient: 3, range: 48, damage: 4,
     missiles: 1d10}
  breathe fire:
    {lore: fire, casting number: 25, time: full, ingredient: 3, range: 16, area: 2, damage: 8,
     notes: "the cone is played as a small area, and no WP test halves it"}
  conflagration of doom:
    {lore: fire, casting number: 31, time: 3 half, ingredient: 3, range: 48, area: 5, damage: 4,
     missiles: Mag, effect: the same again each round to those who stay in it and fail WP}

  omen:
    {lore: heavens, casting number: 4, time: 6 full, ingredient: 1, effect: a reading of the stars}
  first portent of amul:
    {lore: heavens, casting number: 6, time: half, ingredient: 1, lasts: 2,
     rules: [{roll: all tests, reroll: failed, uses: 1}],
     notes: it re-rolls only a failed test}
  lightning bolt:
    {lore: heavens, casting number: 10, time: half, ingredient: 1, range: 36, damage: 5}
  second portent of amul:
    {lore: heavens, casting number: 12, time: full, ingredient: 2,
     rules: [{roll: all tests, reroll: failed, uses: 2}],
     notes: it re-rolls only failed tests}
  wind blast:
    {lore: heavens, casting number: 14, time: half, ingredient: 2, range: 48, area: 5,
     resisted by: T, stuns: 1, does: [knocks down],
     effect: "the fall of those who pass too, and -20 WS and no shots in the wind"}
  curse:
    {lore: heavens, casting number: 16, time: half, ingredient: 2, range: 24, affects: enemy,
     rules: [-10 all tests, +1 enemy damage]}
  wings of heaven:
    {lore: heavens, casting number: 18, time: full, ingredient: 2, rounds: 6 Mag,
     rules: [{trait: fly}, {stat: flying movement, set: 6}]}
  starshine:
    {lore: heavens, casting number: 22, time: 3 half, ingredient: 3,
     effect: "light for 48 yards, with `gm light`"}
  lightning storm:
    {lore: heavens, casting number: 25, time: full, ingredient: 3, range: 48, area: 5, damage: 5}
  fate of doom:
    {lore: heavens, casting number: 31, time: 50 full, ingredient: 3,
     effect: the loss of a Fate Point}

  curse of thorns:
    {lore: life, casting number: 6, time: half, ingredient: 1, range: 36,
     effect: a Wound and -20 in each round that he fails WP, notes: unchecked}
  fat of the land:
    {lore: life, casting number: 8, time: 6 full, ingredient: 1, range: touch,
     effect: days with no need of food}
  earth blood:
    {lore: life, casting number: 9, time: half, ingredient: 1, heals: 1,
     notes: "one Wound for each half action, so cast it again for more"}
  summer heat:
    {lore: life, casting number: 12, time: half, ingredient: 2, range: 12, area: 3, affects: enemy,
     rounds: 1d10, rules: [-20 all tests], notes: its range and area are unchecked}
  earth gate:
    {lore: life, casting number: 14, time: full, ingredient: 2, effect: a journey through the earth,
     notes: unchecked}
  river's whisper:
    {lore: life, casting number: 15, time: 6 full, ingredient: 2, effect: questions to a river,
     notes: unchecked}
  spring bloom: {lore: life, casting number: 18, time: 50 full, ingredient: 2, effect: fertility}
  geyser:
    {lore: life, casting number: 22, time: full, ingredient: 3, range: 24, area: 3, damage: 4,
     resisted by: T, stuns: 1d10, notes: unchecked}
  winter frost:
    {lore: life, casting number: 25, time: full, ingredient: 3, range: 48, area: 5, damage: 4,
     resisted by: WP, stuns: 1, rules: [{trait: lies helpless}], notes: unchecked}
  cure blight:
    {lore: life, casting number: 27, time: 50 full, ingredient: 3,
     effect: the cure of a blight or a disease, notes: unchecked}

  dazzling brightness:
    {lore: light, casting number: 5, time: half, ingredient: 1, range: 36, area: 3, affects: enemy,
     rounds: 1d10, rules: [-10 WS, -10 BS, -10 Ag]}
  radiant gaze: {lore: light, casting number: 7, time: full, ingredient: 1, range: 16, damage: 6}
  shimmering cloak:
    {lore: light, casting number: 8, time: half, ingredient: 1,
     effect: damage 0 for every missile that is not magical}
  healing of hysh:
    {lore: light, casting number: 10, time: full, ingredient: 2, range: touch, heals: Mag}
  banish:
    {lore: light, casting number: 13, time: full, ingredient: 2, range: 24,
     effect: the banishing of a daemon that loses opposed WP, notes: unchecked}
  inspiration:
    {lore: light, casting number: 16, time: 6 full, ingredient: 2,
     effect: "+30 on a test of knowledge"}
  eyes of truth:
    {lore: light, casting number: 20, time: full, ingredient: 2, rounds: Mag,
     rules: [+48 night sight], effect: sight through illusions}
  blinding light:
    {lore: light, casting number: 24, time: full, ingredient: 3, range: 48, area: 5,
     resisted by: Ag, rounds: 1d10, rules: [-30 WS, -100 BS, -20 Ag, -2 M],
     effect: "-10 on the same for those who pass",
     notes: "the book halves WS, Ag and M, and these sums are Fray's own"}
  daemonbane:
    {lore: light, casting number: 26, time: 3 half, ingredient: 3, range: 48, area: 5, only: daemon,
     resisted by: WP, effect: "the banishing of each daemon that fails, with `gm remove`"}
  pillar of radiance:
    {lore: light, casting number: 28, time: full, ingredient: 3, range: 48, area: 5, damage: 4,
     resisted by: Ag, rounds: 1d10, rules: [-10 WS, -10 BS, -10 Ag]}

  guard of steel:
    {lore: metal, casting number: 5, time: half, ingredient: 1, lasts: 6, rules: [-10 enemy hit]}
  law of logic:
    {lore: metal, casting number: 7, time: 5 full, ingredient: 1, range: 12, affects: friend,
     lasts: 30, rules: [{roll: test, add: +20, uses: 1}]}
  curse of rust:
    {lore: metal, casting number: 9, time: half, ingredient: 1, range: 12,
     effect: the ruin of a metal object}
  silver arrows of arha:
    {lore: metal, casting number: 13, time: half, ingredient: 2, range: 48, damage: 3,
     missiles: Mag}
  armour of lead:
    {lore: metal, casting number: 14, time: full, ingredient: 2, range: 48, area: 5, affects: enemy,
     lasts: 6, rules: [-10 WS, -10 BS, -10 Ag, -1 M]}
  trial and error:
    {lore: metal, casting number: 16, time: full, ingredient: 2, range: 0, area: 12,
     affects: friend, lasts: 2, rules: [{roll: all tests, reroll: failed, uses: 1}]}
  transformation of metal:
    {lore: metal, casting number: 18, time: 6 full, ingredient: 2, range: touch,
     effect: the reshaping of a metal object}
  enchant item:
    {lore: metal, casting number: 21, time: 6 full, ingredient: 3, range: touch,
     effect: "+5 on one characteristic for an hour"}
  transmutation of the unstable mind:
    {lore: metal, casting number: 23, time: 50 full, ingredient: 3, range: touch,
     effect: a change of 1d10 Insanity Points}
  law of gold:
    {lore: metal, casting number: 26, time: full, ingredient: 3, range: 24,
     effect: the stilling of a magic item for 1d10 rounds}

  shadowcloak:
    {lore: shadow, casting number: 5, time: half, ingredient: 1, effect: "+20 to Concealment"}
  doppelganger:
    {lore: shadow, casting number: 7, time: 3 half, ingredient: 1, effect: the look of another}
  bewilder:
    {lore: shadow, casting number: 8, time: half, ingredient: 1, range: 24, resisted by: WP,
     effect: bewilderment for Mag rounds,
     except: undead}
  cloak activity:
    {lore: shadow, casting number: 12, time: half, ingredient: 2,
     effect: an illusion that hides what he does}
  pall of darkness:
    {lore: shadow, casting number: 15, time: half, ingredient: 2, range: 48,
     effect: darkness in 5 yards for Mag rounds}
  shroud of invisibility:
    {lore: shadow, casting number: 17, time: full, ingredient: 2, rounds: 1d10,
     rules: [+20 hit if melee, {roll: enemy hit, result: failed, if: shooting}],
     effect: the search for him by those who would strike him}
  dread aspect:
    {lore: shadow, casting number: 21, time: half, ingredient: 3, lasts: 6,
     rules: [{trait: terrifying}]}
  shadow knives:
    {lore: shadow, casting number: 22, time: half, ingredient: 3, range: 48, damage: 3,
     missiles: Mag, qualities: [armour ignoring]}
  illusion:
    {lore: shadow, casting number: 24, time: 3 half, ingredient: 3, range: 48, effect: an illusion}
  universal confusion:
    {lore: shadow, casting number: 27, time: half, ingredient: 3, range: 48, area: 5,
     resisted by: WP, effect: bewilderment for those who fail,
     except: undead}
