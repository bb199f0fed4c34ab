# The rulebook's optional rules: a rider and his mount are one model, with his own T, W and Ld.
properties:
  mount:
    tags: [mounted]
    source: Rulebook p. 119, with the errata of Empire in Flames
    notes: A rider has a better save, is a large target, and cannot climb.
    rules:
      - {trait: mount}
      - {roll: save, add: +1, if: mounted}
      - {grant: large target, if: mounted}
      - {trait: cannot climb, if: mounted}
      - {stat: M, add: +1, if: [mounted, has heavy, has shield]}
gear:
  horse:
    cost: 40
    rare: 8
    effects: [mount]
    source: Rulebook pp. 38, 119
    notes: It carries him, and does not fight.
    rules: [{stat: M, set: 8, if: mounted}]
  warhorse:
    cost: 80
    rare: 11
    effects: [mount]
    attack: warhorse's hooves
    source: Rulebook pp. 38, 119
    notes: It carries him, and has one attack.
    rules: [{stat: M, set: 8, if: mounted}]
  barding:
    cost: 80
    rare: 8
    source: Rulebook pp. 104, 119
    notes: >-
      Armour for a warhorse: its rider's save is one better, and it is an inch slower.
    rules:
      - {roll: save, add: +1, if: [mounted, has warhorse]}
      - {stat: M, add: -1, if: [mounted, has warhorse]}
  war boar:
    cost: 90
    rare: 11
    effects: [mount]
    attack: boar's tusks
    source: Empire in Flames p. 27
    notes: An Orc's mount, whose hide betters his save by one more.
    rules: [{stat: M, set: 7, if: mounted}, {roll: save, add: +1, if: mounted}]
  giant wolf:
    cost: 85
    rare: 10
    effects: [mount]
    attack: wolf's bite
    source: Empire in Flames p. 27
    notes: A Goblin's mount.
    rules: [{stat: M, set: 9, if: mounted}]
  giant spider:
    cost: 90
    rare: 10
    effects: [mount]
    attack: spider's bite
    leaves out: walking on walls
    source: Empire in Flames pp. 17, 27
    notes: A Goblin's mount, whose bite wounds as Strength 4.
    rules: [{stat: M, set: 7, if: mounted}]
  elven steed:
    cost: 90
    rare: 10
    effects: [mount]
    attack: steed's hooves
    source: Empire in Flames p. 28
    notes: An Elf's mount.
    rules: [{stat: M, set: 9, if: mounted}]
  nightmare:
    cost: 95
    rare: 10
    effects: [mount]
    attack: nightmare's hooves
    source: Empire in Flames p. 28
    notes: The undead mount of a Vampire or Necromancer, which never runs.
    rules: [{stat: M, set: 8, if: mounted}, {trait: cannot run, if: mounted}]
  mule:
    cost: 30
    rare: 7
    effects: [mount]
    leaves out: its stubbornness, and its refusal to charge
    source: Empire in Flames p. 27
    notes: It carries him, and does not fight.
    rules: [{stat: M, set: 6, if: mounted}]
attacks:
  warhorse's hooves:
    source: Rulebook pp. 38, 119
    notes: A mount attacks only while it is ridden, and with none of its rider's skills.
    rules:
      - {trait: beast}
      - {without: extra attack, if: not mounted}
      - {stat: WS, set: 3}
      - {stat: S, set: 3}
  boar's tusks:
    like: warhorse's hooves
    source: Empire in Flames p. 27
    rules: [{stat: strength, add: +2, if: charging}]
  wolf's bite: {like: warhorse's hooves, source: Empire in Flames p. 27}
  spider's bite:
    like: warhorse's hooves
    source: Empire in Flames p. 27
    tags: [poison]
    rules: [{stat: wounding strength, add: +1}]
  steed's hooves: {like: warhorse's hooves, source: Empire in Flames p. 28}
  nightmare's hooves: {like: warhorse's hooves, source: Empire in Flames p. 28, rules: [-1 WS]}
  trampling mount:
    source: Empire in Flames p. 26
    notes: See Combat Riding.
    rules:
      - {stat: strength, set: 4}
      - {without: extra attack, if: not mounted}
      - {without: extra attack, if: not charging}
      - {without: extra attack, if: enemy is mounted}
skills:
  cavalry commander:
    source: Empire in Flames p. 25
    notes: While he is mounted his Ld reaches 6" further.
    rules: [{stat: leader range, add: +6, if: mounted}]
  combat riding:
    attack: trampling mount
    source: Empire in Flames p. 26
    notes: His mount tramples a man on foot as he charges.
  expert rider:
    source: Empire in Flames pp. 79, 80
    notes: From the saddle he shoots as if he had not moved.
    rules: [{trait: ignores moving, if: mounted}, {without: move or fire, if: mounted}]
  evade:
    source: Empire in Flames p. 26
    notes: From the saddle he strikes first against those on foot.
    rules: [{trait: strike first, if: [mounted, enemy is not mounted]}]
no effect:
  ride:
    source: Empire in Flames p. 25
    notes: It spares him the tests to control his mount, which the rulebook's rules do not have.
  ride horse:
    source: Empire in Flames p. 25
    notes: See Ride.
  ride warhorse:
    source: Empire in Flames p. 25
    notes: See Ride.
# Empire in Flames' fuller rules for riding.
  freelancer mount:
    source: Rulebook p. 108
    notes: He rides only if his mount is listed among his gear.
  highwayman mount:
    source: Empire in Flames p. 79
    notes: He rides only if his mount is listed among his gear.
  roadwarden mount:
    source: Empire in Flames p. 80
    notes: He rides only if his mount is listed among his gear.
not modelled:
  - trick riding
  - running dismount
  - athletic mount
  - horse archer
  - mounted combat master
  - battle schooled
  - beast handler
spellings:
  ridinghorse: horse
  drafthorse: horse
  cheval: horse
  destrier: warhorse
  chevaldeguerre: warhorse
  caparacon: barding
  boar: war boar
  sanglierdeguerre: war boar
  loupgeant: giant wolf
