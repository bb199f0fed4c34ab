# Petty and lesser magic. A range or an area is in yards, and an area with range 0 lies round the
# caster. `time` counts only under `casting_time: per spell`. A spell is from chapter VII of the
# core book, and its `notes` say what could not be checked.
spells:
  glowing light:
    {lore: petty arcane, casting number: 3, time: half, ingredient: 1,
     effect: a light like a lantern's}
  sounds:
    {lore: petty arcane, casting number: 4, time: half, ingredient: 1, effect: an illusory noise}
  drop:
    {lore: petty arcane, casting number: 4, time: half, ingredient: 1, range: 24, resisted by: WP,
     does: [disarms]}
  marsh lights:
    {lore: petty arcane, casting number: 6, time: full, ingredient: 1,
     effect: distant illusory lights}
  magic dart:
    {lore: petty arcane, casting number: 6, time: half, ingredient: 1, range: 16, damage: 3}
  sleep:
    {lore: petty arcane, casting number: 6, time: half, ingredient: 1, range: touch,
     resisted by: WP, stuns: 1d10, rules: [{trait: lies helpless}]}

  blessing of courage:
    {lore: petty divine, casting number: 3, time: half, ingredient: 1, range: 24, does: [rallies],
     notes: unchecked}
  blessing of speed:
    {lore: petty divine, casting number: 4, time: half, ingredient: 1, range: touch,
     affects: friend, lasts: 6, rules: [+5 WS, +5 Ag], notes: unchecked}
  blessing of fortitude:
    {lore: petty divine, casting number: 5, time: half, ingredient: 1, range: touch,
     affects: friend, lasts: 6, rules: [+5 T, +5 WP], notes: unchecked}
  blessing of healing:
    {lore: petty divine, casting number: 5, time: half, ingredient: 1, range: touch, heals: 1,
     once: true}
  blessing of might:
    {lore: petty divine, casting number: 6, time: half, ingredient: 1, range: touch,
     affects: friend, lasts: 6, rules: [+5 WS, +5 S]}
  blessing of protection:
    {lore: petty divine, casting number: 7, time: half, ingredient: 1, range: touch,
     effect: a WP test for whoever would attack him, notes: unchecked}

  protection from rain:
    {lore: petty hedge, casting number: 3, time: half, ingredient: 1, effect: shelter from the rain,
     notes: unchecked}
  magic flame:
    {lore: petty hedge, casting number: 3, time: half, ingredient: 1,
     effect: a small flame in his hand, notes: unchecked}
  gust:
    {lore: petty hedge, casting number: 4, time: half, ingredient: 1, effect: a gust of wind,
     notes: unchecked}
  ghost step:
    {lore: petty hedge, casting number: 4, time: half, ingredient: 1, effect: his leaving no tracks,
     notes: unchecked}
  ill fortune:
    {lore: petty hedge, casting number: 5, time: full, ingredient: 1, effect: a curse on an object,
     notes: unchecked}
  shock:
    {lore: petty hedge, casting number: 6, time: half, ingredient: 1, range: touch, resisted by: WP,
     stuns: Mag, notes: unchecked}

  move:
    {lore: lesser, casting number: 4, time: half, ingredient: 1,
     effect: the moving of a light object}
  aethyric armour:
    {lore: lesser, casting number: 5, time: half, ingredient: 1, lasts: 6,
     rules: [+1 armour if unarmoured, {stat: armour, add: +1, if: [unarmoured, Mag 2]},
     {stat: armour, add: +1, if: [unarmoured, Mag 3]},
     {stat: armour, add: +1, if: [unarmoured, Mag 4]},
     {stat: armour, add: +1, if: [unarmoured, Mag 5]}]}
  blessed weapon:
    {lore: lesser, casting number: 6, time: half, ingredient: 1, range: touch, affects: friend,
     tags: [enchanted]}
  magic lock:
    {lore: lesser, casting number: 7, time: 6 full, ingredient: 1,
     effect: a lock that cannot be picked}
  magic alarm:
    {lore: lesser, casting number: 8, time: 6 full, ingredient: 1, effect: a silent alarm}
  silence:
    {lore: lesser, casting number: 10, time: half, ingredient: 1, range: 24, resisted by: WP,
     rounds: Mag, rules: [{trait: silenced}]}
  skywalk:
    {lore: lesser, casting number: 11, time: full, ingredient: 2,
     effect: a walk through the air at three times his M}
  dispel:
    {lore: lesser, casting number: 13, time: full, ingredient: 2, range: 12,
     effect: "the end of one spell, with `gm clear`"}
