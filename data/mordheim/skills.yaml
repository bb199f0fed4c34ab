# A skill with a `list` can be learnt, so `fray compare --upgrades` offers it.
skills:
  mighty blow:
    list: strength
    source: Rulebook p. 84
    notes: It adds to any melee weapon but a pistol.
    rules: [{stat: strength, add: +1, if: [melee, weapon is not pistol]}]
  resilient:
    list: strength
    source: Rulebook p. 84
    notes: The armour save is as against the full Strength.
    rules: [{stat: enemy wounding strength, add: -1, if: melee}]
  strike to injure:
    list: combat
    source: Rulebook p. 83
    rules: [{roll: injury, add: +1, if: melee}]
  web of steel:
    list: combat
    source: Rulebook p. 83
    rules: [{roll: critical, add: +1, if: melee}]
  step aside:
    list: combat
    source: Rulebook p. 83
    notes: It is never modified. He has one roll for each hit, criticals too.
    rules: [{ward: 5, if: melee, die: step_aside}]
  expert swordsman:
    list: combat
    source: Rulebook p. 83
    notes: A double-handed sword does not count.
    rules: [{roll: hit, reroll: failed, if: [melee, charging, weapon is sword]}]
  hatred:
    list: special
    tags: [psychology]
    source: Rulebook p. 23
    notes: He hates every enemy. Hatred (Orcs) is of those only.
    rules: [{roll: hit, reroll: failed, if: [melee, first round]}]
  unstoppable charge:
    list: strength
    source: Rulebook p. 84
    rules: [{stat: WS, add: +1, if: charging}]
  combat master:
    list: combat
    source: Rulebook p. 83
    notes: Downed enemies who touch him count towards the two.
    rules:
      - {stat: attacks, add: +1, if: outnumbered}
      - {roll: all alone, result: passed}
  hard to kill:
    source: Rulebook p. 109
    list: special
    rules: [{stat: out number, set: 6}]
  hard head:
    source: Rulebook p. 109
    list: special
    rules: [{immune: stuns}]
  strongman:
    list: strength
    source: Rulebook p. 84
    rules: [{without: strike last}]
  lightning reflexes:
    list: speed
    source: Rulebook p. 84
    notes: >-
      If he is in a melee already, he strikes first with all his attacks, and at the chargers only.
    rules: [{trait: strike first, if: charged}]
  jump up:
    list: speed
    source: Rulebook p. 84
    notes: It does not undo the knock-down that a helmet or No Pain leaves.
    rules: [{convert: knocked down, into: standing, if: standing}]
  no pain: {rules: [{convert: stunned, into: knocked down}], source: Rulebook part 2 p. 25}
  frenzy:
    tags: [psychology]
    source: Rulebook p. 23
    rules: [{trait: frenzy}]
  fear:
    list: strength
    tags: [psychology]
    source: Rulebook p. 23
    notes: The skill is called Fearsome.
    rules: [{trait: fear}, {roll: fear, result: passed}]
  immune to psychology:
    source: Rulebook part 2 p. 25
    tags: [psychology]
    rules:
      - {roll: fear, result: passed}
      - {roll: all alone, result: passed}
      - {roll: stupidity, result: passed}
  immune to poison: {rules: [{immune: poison}], source: Rulebook part 2 p. 26}
  stupidity:
    tags: [psychology]
    source: Rulebook p. 23
    rules: [{trait: stupidity}]
  leader:
    source: Rulebook p. 22
    rules: [{trait: leader}]
  dodge:
    list: speed
    source: Rulebook p. 84
    notes: It is rolled before a lucky charm.
    rules: [{evade: 5, if: shooting, die: dodge}]
  sprint:
    list: speed
    source: Rulebook p. 84
    rules: [{stat: pace, set: 3}]
  acrobat:
    list: speed
    source: Rulebook p. 84
    notes: >-
      His test comes after a failed test to climb. If he fails it in a jump, he has no second for
      the fall.
    rules: [{trait: acrobat}, {roll: jump, reroll: failed, if: dive}]
  scale sheer surfaces:
    list: speed
    source: Rulebook p. 84
    notes: He takes no climbing tests, and the height of a Standard or book climb counts half.
    rules: [{trait: scale sheer surfaces}, {roll: climb, result: passed}]
  wall runner:
    source: Rulebook part 2 p. 30
    list: special
    rules: [{roll: climb, result: passed, if: upward}]
  quick shot:
    list: shooting
    source: Rulebook p. 83
    rules: [{trait: two shots, if: weapon is bow}]
  eagle eyes:
    list: shooting
    source: Rulebook p. 83
    rules: [{stat: range, add: +6, if: [shooting, weapon is not line]}]
  pistolier:
    list: shooting
    source: Rulebook p. 83
    notes: If he fires both, he fires neither in his next turn.
    rules: [{trait: pistolier}]
  knife-fighter:
    list: shooting
    source: Rulebook p. 83
    rules:
      - {stat: shots, set: 3, if: weapon is throwing knives}
      - {trait: any target, if: weapon is throwing knives}
  trick shooter:
    list: shooting
    source: Rulebook p. 83
    rules: [{trait: ignores cover}]
  hunter:
    list: shooting
    source: Rulebook p. 83
    rules: [{without: every other turn, if: weapon is not pistol}]
  nimble:
    list: shooting
    source: Rulebook p. 83
    rules: [{without: move or fire}]
  animal:
    source: Rulebook part 2 p. 18
    rules: [{trait: animal}, {grant: natural weapons}, {grant: cannot climb}]
  natural weapons: {rules: [{trait: natural weapons}], source: Rulebook part 2 p. 26}
  cannot climb: {rules: [{trait: cannot climb}], source: Rulebook p. 11}
  cannot run: {rules: [{trait: cannot run}], source: Rulebook part 2 p. 26}
  large target:
    source: Rulebook pp. 13 and 15
    rules: [{roll: enemy hit, add: +1, if: shooting}, {trait: large target}]
  undead: {notes: a tag that other rules ask about, source: Rulebook p. 41}
  possessed: {notes: a tag that other rules ask about, source: Rulebook p. 41}
  pit fighter:
    list: strength
    source: Rulebook p. 84
    notes: Upstairs, under a floor and in difficult ground count as indoors, as does the tag.
    rules:
      - +1 WS if indoors
      - +1 A if indoors
  leap:
    list: speed
    source: Rulebook p. 84
    notes: >-
      The die is rolled before he declares his move. Fray does not leap over models or gaps. It
      lengthens a move, run or charge, but not the allowance of a climb.
    rules: [{trait: leaps}]
  battle tongue:
    list: academic
    source: Rulebook p. 84
    notes: It is for a leader.
    rules: [+6 leader range]
  sorcery:
    list: academic
    source: Rulebook p. 84
    notes: It helps with spells, and not with prayers.
    rules: [+1 cast if weapon is not prayer]
  warrior wizard:
    list: academic
    source: Rulebook p. 84
    notes: A shield and a helmet too.
    rules: [{trait: casts in armour}]
  mind focus:
    source: Town Cryer, as BSData gives it
    notes: He keeps the higher die.
    rules: [{trait: mind focus}]
  scribe:
    source: Town Cryer, as BSData gives it
    notes: Fray reads the scroll for his first spell or prayer of the battle.
    rules: [{roll: cast, add: +2, uses: 1}]
# These decide what he may carry, buy or find, between battles.
no effect:
  weapons training: {list: combat, source: Rulebook p. 83, notes: He may carry any melee weapon.}
  weapons expert: {list: shooting, source: Rulebook p. 83, notes: He may carry any missile weapon.}
  streetwise: {list: academic, source: Rulebook p. 84, notes: He finds rare goods more easily.}
  haggle: {list: academic, source: Rulebook p. 84, notes: He pays less for one thing.}
  arcane lore: {list: academic, source: Rulebook p. 84, notes: He may learn from a tome of magic.}
  wyrdstone hunter: {list: academic, source: Rulebook p. 84, notes: He explores better.}
spellings:
  pitfighting: pit fighter
  gladiateur: pit fighter
  bond: leap
  battletounge: battle tongue
  voixdebataille: battle tongue
  sorcellerie: sorcery
  warriormage: warrior wizard
  magicienguerrier: warrior wizard
  mightystrike: mighty blow
  strikemightyblow: mighty blow
  resilience: resilient
  resiliant: resilient
  mouliner: web of steel
  murdacier: web of steel
  effrayant: fearsome
  toiledacier: web of steel
  maitrecombattant: combat master
  expertswordman: expert swordsman
  escrimeur: expert swordsman
  maitreescrimeur: expert swordsman
  chargeirresistible: unstoppable charge
  chargefurieuse: unstoppable charge
  lightningreflex: lightning reflexes
  reflexesfoudroyants: lightning reflexes
  retablissement: jump up
  scalesheer: scale sheer surfaces
  grimpeur: scale sheer surfaces
  trickshooting: trick shooter
  tireurdelite: trick shooter
  pistoleer: pistolier
  knifethrower: knife-fighter
  lanceurdecouteaux: knife-fighter
  sidestep: step aside
