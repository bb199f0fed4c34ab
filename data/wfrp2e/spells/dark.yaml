# The dark lores, written as in petty.yaml.
spells:
  vision of torment:
    {lore: chaos, casting number: 7, time: half, ingredient: 1, range: 24, resisted by: WP,
     stuns: 1,
     notes: its test against an Insanity Point is left out}
  boon of chaos:
    {lore: chaos, casting number: 9, time: full, ingredient: 1, lasts: 6, rules: [+10 WS],
     notes: "he may take T, WP or Fel instead, with `gm effect`"}
  summon lesser daemon:
    {lore: chaos, casting number: 12, time: 2 full, ingredient: 2,
     effect: "the coming of a lesser daemon, with `gm add`"}
  burning blood:
    {lore: chaos, casting number: 13, time: half, ingredient: 2, range: 24, damage: 4,
     missiles: Mag,
     notes: unchecked}
  lure of chaos:
    {lore: chaos, casting number: 16, time: full, ingredient: 2, range: 24, resisted by: WP,
     except: undead, effect: a turn's command of him}
  dark hand of destruction:
    {lore: chaos, casting number: 17, time: full, ingredient: 2, rounds: Mag, conjures: dark hand,
     notes: the WP test that prolongs it is left out}
  touch of chaos:
    {lore: chaos, casting number: 20, time: half, ingredient: 2, range: touch, resisted by: WP,
     except: undead, effect: a mutation,
     notes: its second test against a stun is left out}
  veil of corruption:
    {lore: chaos, casting number: 24, time: full, ingredient: 3, range: 36, area: 5,
     resisted by: WP, drains: 1, effect: another Wound each round until WP is passed}
  summon daemon pack:
    {lore: chaos, casting number: 25, time: 2 full, ingredient: 3,
     effect: "the coming of Mag lesser daemons, with `gm add`"}
  word of pain:
    {lore: chaos, casting number: 27, time: half, ingredient: 3, range: 0, area: 5, damage: 8,
     resisted by: WP, stuns: 1, rules: [{trait: lies helpless}]}

  face of death:
    {lore: necromancy, casting number: 6, time: full, ingredient: 1, lasts: 6,
     rules: [{trait: frightening}]}
  re-animate:
    {lore: necromancy, casting number: 8, time: half, ingredient: 1, range: 12,
     effect: "the raising of Mag skeletons or zombies, with `gm add`"}
  invigorating vitae:
    {lore: necromancy, casting number: 11, time: 3 half, ingredient: 2, heals: 1d10,
     notes: "it needs a fresh corpse, which Fray does not look for"}
  hand of dust:
    {lore: necromancy, casting number: 13, time: half, ingredient: 2, range: touch, drains: 1d10,
     except: undead}
  call of vanhel:
    {lore: necromancy, casting number: 15, time: full, ingredient: 2,
     effect: a free move or attack for 1d10 of his undead}
  control undead:
    {lore: necromancy, casting number: 17, time: half, ingredient: 2, range: 24,
     effect: command of a spirit that fails WP}
  corpse flesh:
    {lore: necromancy, casting number: 19, time: full, ingredient: 2, lasts: 6,
     rules: [-1 enemy critical, -1 enemy critical if Mag 2, -1 enemy critical if Mag 3,
     -1 enemy critical if Mag 4, -1 enemy critical if Mag 5]}
  raise the dead:
    {lore: necromancy, casting number: 22, time: 2 full, ingredient: 3, range: 24,
     effect: "the raising of 2d10 skeletons or zombies, with `gm add`"}
  spell of awakening:
    {lore: necromancy, casting number: 24, time: 2 full, ingredient: 3, range: 12,
     effect: "the raising of Mag wights, with `gm add`"}
  banish undead:
    {lore: necromancy, casting number: 26, time: full, ingredient: 3, range: 48, area: 5, damage: 5,
     only: undead, effect: "the end of each skeleton and zombie, with `gm remove`"}
