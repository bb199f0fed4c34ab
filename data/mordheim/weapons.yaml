# A weapon with a range is a missile weapon. Its strength is its own, and a melee weapon's is added
# to the wielder's. Prices and rarities are those of the price chart (Rulebook p. 104).
weapons:
  hand weapon: {notes: any weapon with no rule of its own, source: Rulebook p. 19}
  fist: {strength: -1, save modifier: -1, effects: [one attack, unarmed], source: Rulebook p. 24}
  dagger: {cost: 2, save modifier: -1, effects: [bladed], source: Rulebook p. 24}
  club: {cost: 3, effects: [stuns, bludgeoning], source: Rulebook p. 24}
  mace: {like: club, source: Rulebook p. 24}
  hammer: {like: club, source: Rulebook p. 24}
  staff: {like: club, source: Rulebook p. 24}
  axe: {cost: 5, save modifier: 1, effects: [bladed], source: Rulebook p. 25}
  sword: {cost: 10, effects: [parry, bladed], source: Rulebook p. 25}
  flail:
    cost: 15
    first round strength: 2
    effects: [two hands, bludgeoning]
    source: Rulebook p. 25
  morning star:
    cost: 15
    first round strength: 1
    effects: [shield only, bludgeoning]
    source: Rulebook p. 26
  halberd: {cost: 10, strength: 1, effects: [two hands, thrusting], source: Rulebook p. 26}
  spear:
    cost: 10
    effects: [strike first, shield or buckler only, thrusting, cavalry charge]
    source: Rulebook p. 26
  lance:
    cost: 40
    rare: 8
    effects: [riders only, shield or buckler only, thrusting]
    rules: [{stat: strength, add: +2, if: [charging, mounted]}]
    source: Rulebook p. 27
  double-handed weapon:
    cost: 15
    strength: 2
    effects: [two hands, strike last, bladed]
    source: Rulebook p. 27
  double-handed hammer:
    cost: 15
    strength: 2
    effects: [two hands, strike last, bludgeoning]
    tags: [double-handed weapon]
    notes: a double-handed weapon, but for its chart of critical hits
    source: Rulebook pp. 27, 116

  short bow: {cost: 5, range: 16, strength: 3, effects: [bow], source: Rulebook p. 28}
  bow: {cost: 10, range: 24, strength: 3, source: Rulebook p. 28}
  long bow: {cost: 15, range: 30, strength: 3, effects: [bow], source: Rulebook p. 28}
  elf bow:
    cost: 35+3D6
    rare: 12
    range: 36
    strength: 3
    save modifier: 1
    effects: [bow]
    source: Rulebook p. 28
  crossbow: {cost: 25, range: 30, strength: 4, effects: [bow, move or fire], source: Rulebook p. 29}
  sling:
    cost: 2
    range: 18
    strength: 3
    effects: [fires twice at half range]
    source: Rulebook p. 29
  throwing knives: {cost: 15, rare: 5, range: 6, effects: [thrown], source: Rulebook p. 29}
  repeater crossbow:
    cost: 40
    rare: 8
    range: 24
    strength: 3
    effects: [fires twice]
    source: Rulebook p. 30
  crossbow pistol:
    cost: 35
    rare: 9
    range: 10
    strength: 4
    effects: [shoots in melee]
    source: Rulebook p. 30
    notes: Its shot in a melee comes before every blow, and cannot be parried.

  pistol:
    cost: 15
    rare: 8
    range: 6
    strength: 4
    save modifier: 2
    effects: [blackpowder, pistol, every other turn]
    source: Rulebook p. 31
  duelling pistol:
    like: pistol
    cost: 30
    rare: 10
    range: 10
    effects: [accurate]
    source: Rulebook p. 32
  blunderbuss:
    cost: 30
    rare: 9
    range: 16
    strength: 3
    effects: [blackpowder, line]
    source: Rulebook p. 32
  handgun:
    cost: 35
    rare: 8
    range: 24
    strength: 4
    save modifier: 2
    effects: [blackpowder, move or fire, every other turn]
    source: Rulebook p. 33
  hochland long rifle:
    like: handgun
    cost: 200
    rare: 11
    range: 48
    effects: [any target]
    source: Rulebook p. 33

  # The Sisters of Sigmar.
  sigmarite warhammer:
    cost: 15
    strength: 1
    effects: [stuns, holy, bludgeoning]
    source: Rulebook part 2 p. 22
  steel whip:
    cost: 10
    effects: [cannot be parried]
    rules:
      - {stat: attacks, add: +1, if: charging}
      - {stat: ripostes, add: +1}
    source: Rulebook part 2 p. 22
    notes: >-
      Under the house rules its attack at a charger strikes at 10, together with him, and the others
      at their own value. If its owner has just stood up, all are at 0. While the whip's is the best
      hit, there is no parry.

  # The Skaven.
  fighting claws:
    cost: 35
    rare: 7
    attacks: 1
    effects: [two hands, parry re-roll, climbing aid, cumbersome, bladed]
    source: Rulebook part 2 p. 29
  weeping blades:
    cost: 50
    rare: 9
    attacks: 1
    effects: [two hands, parry, sword, black lotus, bladed]
    source: Rulebook part 2 p. 29
  blowpipe:
    cost: 25
    rare: 7
    range: 8
    strength: 1
    save modifier: -1
    effects: [black lotus, stealthy, no criticals]
    source: Rulebook part 2 p. 29
  warplock pistol:
    like: pistol
    cost: 35
    rare: 11
    range: 8
    strength: 5
    save modifier: 3
    source: Rulebook part 2 p. 29

  # The warbands of the Annual 2002, whose pages and rarities could not be checked.
  dwarf axe:
    like: axe
    cost: 15
    effects: [parry]
    source: Annual 2002, Dwarfs, as BSData has it
  squig prodder:
    like: spear
    cost: 15
    notes: a spear, with which a goblin minds squigs from further off
    source: Annual 2002, Orcs, as BSData has it
  ball and chain:
    cost: 15
    strength: 2
    effects: [two hands, cumbersome, bludgeoning, whirling]
    rules:
      - {roll: enemy save, result: failed}
      - {stat: wound die, set: 3}
      - {roll: enemy hit, add: -1, if: melee}
    source: Annual 2002, Orcs, as BSData has it
    notes: >-
      His player says when he starts to swing it. Terrain in his way puts him out. If he is in melee
      and does not roll a 6, he stays there and counts as charging again.
  double-barrelled pistol:
    like: pistol
    cost: 30
    effects: [two barrels]
    source: Annual 2002, Ostlanders, as BSData has it
    notes: A brace fires each turn, but has one barrel loaded in the second turn after it fired two.
  double-barrelled hunting rifle:
    like: hochland long rifle
    cost: 300
    effects: [two barrels]
    source: Annual 2002, Ostlanders, as BSData has it

  # Those that hired swords bring.
  horseman's hammer:
    cost: 12
    rare: 10
    strength: 1
    effects: [two hands, cavalry charge, bludgeoning]
    source: Empire in Flames p. 16
  rapier:
    cost: 15
    save modifier: -1
    effects: [parry, barrage, bladed]
    source: Annual 2002 p. 84, as BSData has it
    notes: >-
      A further attack is rolled at once, after any parry, and cannot be parried. Fray stops after
      ten.
  throwing axe:
    range: 6
    effects: [thrown]
    rules: [{stat: strength, add: +1}]
    source: Empire in Flames, the Beast Hunter
