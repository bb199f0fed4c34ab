# Foes and stock characters, for `from: bestiary` and `gm add`. `also` lists other names.
#
# Where the source is "fan figures", the profile, armour and most talents follow the creatures in
# Maciej Worwa's WFRP_2ed_Battle, which takes them from the core book and the Old World Bestiary.
# Fray chose among the weapons. Night Vision, flight, regeneration and the shape of the body are
# unchecked. No poison, breath, vomit or spell of theirs is included.
bestiary:
  Goblin:
    profile: WS25 BS30 S30 T30 Ag25 Int25 WP30 Fel20 A1 W8 M4
    weapons: [hand weapon, short bow]
    armour: {head: 0, arms: 0, body: 1, legs: 0}
    talents: [night vision]
    source: fan figures
  Hobgoblin:
    profile: WS31 BS36 S33 T37 Ag29 Int25 WP27 Fel20 A1 W10 M4
    weapons: [hand weapon, shield, short bow]
    armour: 1
    talents: [rapid reload, mighty shot, night vision]
    source: fan figures
  Snotling:
    profile: WS15 BS0 S12 T15 Ag30 Int12 WP10 Fel10 A1 W4 M4
    weapons: [dagger]
    talents: [fearless, night vision]
    source: fan figures
  Orc:
    profile: WS35 BS35 S35 T45 Ag25 Int25 WP30 Fel20 A1 W12 M4
    weapons: [hand weapon, shield, bow]
    armour: {head: 1, arms: 1, body: 3, legs: 0}
    talents: [strike mighty blow, street fighting, night vision]
    source: fan figures
  Savage Orc:
    profile: WS35 BS35 S38 T45 Ag25 Int24 WP30 Fel20 A1 W12 M4
    weapons: [hand weapon, shield]
    armour: 2
    talents: [strike mighty blow, street fighting, night vision, frenzy]
    source: fan figures
  Black Orc:
    profile: WS42 BS30 S44 T45 Ag26 Int26 WP40 Fel25 A1 W13 M4
    weapons: [great weapon, hand weapon]
    armour: {head: 5, arms: 3, body: 5, legs: 3}
    talents: [strike mighty blow, strike to stun, street fighting, night vision]
    source: fan figures
  Squig:
    profile: WS42 BS0 S53 T35 Ag56 Int5 WP22 Fel5 A2 W10 M6
    weapons: [teeth]
    skills: [dodge blow]
    talents: [will of iron, night vision]
    source: fan figures
  Ungor:
    profile: WS30 BS21 S31 T35 Ag30 Int24 WP24 Fel20 A1 W10 M5
    weapons: [spear, shield]
    source: fan figures
  Gor:
    profile: WS40 BS25 S35 T44 Ag35 Int26 WP25 Fel25 A1 W12 M5
    weapons: [hand weapon, shield]
    armour: {head: 0, arms: 1, body: 1, legs: 0}
    also: [beastman, beastmen]
    source: fan figures
  Bestigor:
    profile: WS45 BS25 S41 T47 Ag37 Int25 WP35 Fel27 A1 W14 M5
    weapons: [great weapon, hand weapon]
    armour: 3
    skills: [dodge blow]
    talents: [strike mighty blow]
    source: fan figures
  Centigor:
    profile: WS43 BS31 S44 T45 Ag24 Int24 WP30 Fel25 A2 W14 M8
    weapons: [spear, shield, javelin]
    armour: {head: 0, arms: 1, body: 1, legs: 0}
    body: centaur
    source: fan figures
  Minotaur:
    profile: WS42 BS25 S48 T46 Ag38 Int18 WP24 Fel16 A2 W26 M6
    weapons: [great weapon]
    armour: {head: 0, arms: 1, body: 1, legs: 0}
    talents: [strike mighty blow, frightening]
    source: fan figures
  Clanrat:
    profile: WS30 BS25 S30 T30 Ag40 Int25 WP25 Fel15 A1 W9 M5
    weapons: [hand weapon]
    armour: {head: 1, arms: 1, body: 1, legs: 0}
    talents: [night vision]
    also: [skaven]
    source: fan figures
  Rat Ogre:
    profile: WS36 BS0 S54 T47 Ag25 Int12 WP17 Fel10 A3 W28 M6
    weapons: [claws]
    skills: [dodge blow]
    talents: [strike mighty blow, frightening, fearless, night vision]
    source: fan figures
  Chaos Marauder:
    profile: WS41 BS33 S36 T37 Ag34 Int28 WP37 Fel24 A1 W11 M4
    weapons: [hand weapon, shield]
    armour: {head: 2, arms: 0, body: 0, legs: 1}
    also: [marauder, marauders]
    source: fan figures
  Chaos Warrior:
    profile: WS51 BS35 S44 T43 Ag39 Int38 WP44 Fel31 A1 W14 M4
    weapons: [hand weapon, shield, great weapon]
    armour: 5
    talents: [strike mighty blow]
    source: fan figures
  Bloodletter:
    profile: WS50 BS0 S51 T34 Ag58 Int48 WP48 Fel10 A2 W12 M4
    weapons: [great weapon]
    armour: 2
    skills: [dodge blow]
    talents: [frightening, will of iron, daemonic aura, night vision]
    source: fan figures
  Plaguebearer:
    profile: WS45 BS0 S41 T47 Ag40 Int30 WP44 Fel11 A1 W12 M4
    weapons: [hand weapon]
    skills: [dodge blow]
    talents: [frightening, ambidextrous, will of iron, daemonic aura, night vision]
    tags: [nurgle]
    source: fan figures
  Skeleton:
    profile: WS25 BS20 S30 T30 Ag25 Int0 WP0 Fel0 A1 W10 M4
    weapons: [hand weapon]
    armour: {head: 1, arms: 0, body: 1, legs: 0}
    talents: [frightening, undead]
    source: fan figures
  Zombie:
    profile: WS25 BS0 S35 T35 Ag10 Int0 WP0 Fel0 A1 W12 M4
    weapons: [hand weapon]
    armour: {head: 0, arms: 1, body: 1, legs: 0}
    talents: [frightening, undead]
    source: fan figures
  Ghoul:
    profile: WS32 BS0 S37 T45 Ag34 Int18 WP31 Fel5 A2 W11 M4
    weapons: [claws]
    talents: [frightening, night vision]
    source: fan figures
  Wight:
    profile: WS40 BS35 S45 T45 Ag30 Int25 WP35 Fel20 A1 W15 M4
    weapons: [wight blade]
    armour: 3
    talents: [frightening, undead, night vision]
    source: fan figures
  Mummy:
    profile: WS45 BS33 S42 T56 Ag24 Int43 WP89 Fel20 A3 W32 M4
    weapons: [great weapon]
    talents: [strike to stun, frightening, undead, night vision]
    also: [mummies]
    source: fan figures
  Spectre:
    profile: WS38 BS0 S35 T42 Ag31 Int44 WP64 Fel25 A2 W20 M6
    weapons: [chilling touch]
    talents: [terrifying, ethereal, undead, night vision]
    source: fan figures
  Ghost:
    profile: WS42 BS0 S40 T43 Ag42 Int18 WP18 Fel30 A2 W20 M6
    weapons: [chilling touch]
    talents: [frightening, ethereal, undead, night vision]
    also: [spirit, spirits]
    source: fan figures
  Vampire:
    profile: WS65 BS42 S62 T63 Ag66 Int45 WP70 Fel65 A2 W21 M6
    weapons: [hand weapon, shield]
    armour: 3
    skills: [dodge blow]
    talents: [frightening, disarm, undead, night vision]
    source: fan figures
  Vampire Bat:
    profile: WS33 BS0 S31 T30 Ag34 Int18 WP25 Fel10 A2 W16 M1
    weapons: [teeth]
    skills: [dodge blow]
    talents: [strike mighty blow, frightening, flier, night vision]
    body: bird
    flying_movement: 8
    source: fan figures
  Ogre:
    profile: WS31 BS21 S46 T45 Ag24 Int22 WP35 Fel20 A3 W24 M6
    weapons: [great weapon]
    armour: {head: 2, arms: 1, body: 3, legs: 1}
    talents: [strike mighty blow, street fighting, frightening, disarm, fearless]
    source: fan figures
  Troll:
    profile: WS37 BS15 S51 T48 Ag20 Int18 WP27 Fel10 A3 W30 M6
    weapons: [great weapon]
    talents: [frightening, fearless, regeneration, night vision]
    source: fan figures
  Giant:
    profile: WS33 BS25 S69 T59 Ag18 Int14 WP24 Fel14 A5 W48 M6
    weapons: [crushing blows]
    armour: {head: 0, arms: 0, body: 1, legs: 1}
    talents: [strike mighty blow, strike to stun, lightning parry, will of iron, terrifying, unstoppable blows]
    source: fan figures
  Harpy:
    profile: WS41 BS25 S42 T44 Ag27 Int14 WP52 Fel10 A1 W12 M4
    weapons: [claws]
    skills: [dodge blow]
    talents: [strike mighty blow, flier]
    body: winged humanoid
    flying_movement: 6
    also: [harpies]
    source: fan figures
  Griffon:
    profile: WS50 BS0 S58 T51 Ag52 Int15 WP66 Fel10 A4 W48 M6
    weapons: [talons]
    talents: [strike mighty blow, will of iron, terrifying, flier]
    body: winged four-legged
    flying_movement: 9
    tags: [animal]
    source: fan figures
  Manticore:
    profile: WS54 BS0 S55 T57 Ag48 Int16 WP43 Fel15 A4 W38 M6
    weapons: [claws]
    talents: [strike mighty blow, will of iron, terrifying, flier]
    body: winged four-legged
    flying_movement: 8
    source: fan figures
  Wyvern:
    profile: WS51 BS0 S64 T56 Ag32 Int20 WP40 Fel15 A2 W44 M4
    weapons: [teeth]
    armour: 4
    talents: [strike mighty blow, terrifying, unstoppable blows, flier, night vision]
    body: bird
    flying_movement: 8
    source: fan figures
  Hydra:
    profile: WS42 BS0 S52 T56 Ag30 Int14 WP24 Fel15 A5 W50 M6
    weapons: [crushing blows]
    armour: 3
    talents: [strike mighty blow, will of iron, terrifying, unstoppable blows, night vision]
    body: four-legged
    source: fan figures
  Dragon:
    profile: WS59 BS0 S65 T68 Ag30 Int47 WP89 Fel34 A6 W55 M6
    weapons: [crushing blows]
    armour: 5
    talents: [strike mighty blow, strike to stun, lightning parry, terrifying, unstoppable blows, flier, night vision]
    body: winged four-legged
    flying_movement: 8
    source: fan figures
  Giant Wolf:
    profile: WS36 BS0 S35 T37 Ag36 Int18 WP35 Fel10 A1 W12 M9
    weapons: [teeth]
    body: four-legged
    tags: [animal]
    also: [giant wolves]
    source: fan figures
  Boar:
    profile: WS33 BS0 S36 T42 Ag30 Int14 WP15 Fel10 A1 W15 M7
    weapons: [tusks]
    body: four-legged
    tags: [animal]
    source: fan figures
  Giant Spider:
    profile: WS38 BS0 S41 T44 Ag60 Int15 WP35 Fel5 A2 W25 M6
    weapons: [fangs]
    armour: 2
    talents: [terrifying, night vision]
    body: four-legged
    tags: [animal]
    source: fan figures

  Bandit:
    profile: WS29 BS35 S30 T31 Ag35 Int30 WP28 Fel25 A1 W11 M4
    weapons: [bow, hand weapon]
    armour: [leather jerkin]
    skills: [dodge blow]
    also: [outlaw, outlaws]
    source: of Fray's own making
  Thug:
    profile: WS33 BS25 S38 T35 Ag30 Int25 WP28 Fel25 A1 W12 M4
    weapons: [club]
    armour: [leather jerkin]
    skills: [dodge blow]
    talents: [street fighting, strike to stun]
    also: [footpad, footpads]
    source: of Fray's own making
  Watchman:
    profile: WS35 BS30 S33 T35 Ag30 Int30 WP30 Fel30 A1 W12 M4
    weapons: [hand weapon, dagger]
    armour: [leather jack]
    skills: [dodge blow]
    talents: [disarm, strike to stun]
    also: [watchmen, guard, guards]
    source: of Fray's own making
  Soldier:
    profile: WS38 BS35 S33 T35 Ag32 Int28 WP32 Fel28 A2 W12 M4
    weapons: [hand weapon, shield]
    armour: [full leather armour]
    skills: [dodge blow]
    talents: [strike mighty blow]
    source: of Fray's own making
  Mercenary:
    profile: WS38 BS38 S35 T35 Ag32 Int28 WP32 Fel28 A2 W13 M4
    weapons: [hand weapon, shield, crossbow]
    armour: [mail shirt, leather jack]
    skills: [dodge blow]
    talents: [rapid reload]
    also: [mercenaries]
    source: of Fray's own making
  Knight:
    profile: WS50 BS30 S42 T42 Ag42 Int32 WP42 Fel35 A2 W15 M4
    weapons: [hand weapon, shield]
    armour: [full plate armour]
    skills: [dodge blow]
    talents: [strike mighty blow]
    source: of Fray's own making
  Cultist:
    profile: WS28 BS25 S30 T30 Ag30 Int30 WP35 Fel28 A1 W10 M4
    weapons: [hand weapon]
    source: of Fray's own making
  Mutant:
    profile: WS31 BS25 S34 T36 Ag30 Int25 WP30 Fel15 A1 W11 M4
    weapons: [club]
    source: of Fray's own making
  Peasant:
    profile: WS25 BS25 S30 T30 Ag28 Int25 WP25 Fel28 A1 W10 M4
    weapons: [improvised]
    source: of Fray's own making
  Bright Wizard:
    profile: WS30 BS30 S28 T32 Ag35 Int48 WP52 Fel32 A1 W12 M4 Mag2
    weapons: [quarter staff]
    skills: [channelling]
    talents: [petty magic (arcane), arcane lore (fire), lesser magic (aethyric armour)]
    also: [wizard, wizards]
    source: of Fray's own making
  Necromancer:
    profile: WS28 BS28 S28 T32 Ag33 Int48 WP50 Fel20 A1 W12 M4 Mag2
    weapons: [quarter staff]
    skills: [channelling]
    talents: [petty magic (arcane), dark lore (necromancy), dark magic]
    source: of Fray's own making
  Priest of Sigmar:
    profile: WS42 BS30 S38 T38 Ag30 Int38 WP48 Fel42 A1 W14 M4 Mag2
    weapons: [hammer]
    armour: [mail shirt]
    skills: [channelling, heal]
    talents: [petty magic (divine), divine lore (sigmar), armoured casting]
    also: [priest, priests]
    source: of Fray's own making
  Wolf:
    profile: WS30 BS0 S30 T30 Ag40 Int14 WP25 Fel0 A1 W10 M6
    weapons: [teeth]
    body: four-legged
    tags: [animal]
    also: [wolves]
    source: of Fray's own making
  War Dog:
    profile: WS38 BS0 S32 T36 Ag30 Int15 WP40 Fel0 A1 W10 M6
    weapons: [teeth]
    body: four-legged
    tags: [animal]
    also: [dog, dogs]
    source: of Fray's own making
  Bear:
    profile: WS33 BS0 S50 T46 Ag25 Int10 WP25 Fel0 A2 W20 M4
    weapons: [claws]
    talents: [strike mighty blow]
    body: four-legged
    tags: [animal]
    source: of Fray's own making
  Giant Rat:
    profile: WS25 BS0 S28 T28 Ag42 Int12 WP18 Fel0 A1 W6 M6
    weapons: [teeth]
    talents: [night vision]
    body: four-legged
    tags: [animal]
    source: of Fray's own making
  Horse:
    profile: WS25 BS0 S38 T38 Ag30 Int10 WP10 Fel0 A1 W12 M8
    body: four-legged
    tags: [animal]
    source: of Fray's own making

# A word in a fighter's name or type that gives him a tag.
races:
  orc: greenskin
  orcs: greenskin
  goblin: greenskin
  goblins: greenskin
  hobgoblin: greenskin
  hobgoblins: greenskin
