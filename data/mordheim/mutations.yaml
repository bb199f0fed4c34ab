skills:
  daemon soul:
    cost: 20
    source: Rulebook part 2, p. 14
    notes: A spell or prayer against him comes to nothing on 4+.
    rules: [{stat: spell save, set: 4}]
  great claw:
    cost: 50
    source: Rulebook part 2, p. 14
    notes: That arm holds nothing, and makes an attack of its own at +1 Strength.
    attack: claw
    rules: [{trait: one hand}]
  cloven hoofs:
    cost: 40
    used as: profile
    source: Rulebook part 2, p. 14
    notes: A roster's profile is taken to include it.
    rules: [+1 M]
  tentacle:
    cost: 35
    source: Rulebook part 2, p. 14
    notes: >-
      Fray grapples the enemy whom his orders would attack, and takes a main-hand attack. It holds
      while the mutant stands, and so through a tie in which he falls.
    rules: [{trait: grapples}, {trait: within reach, aura: enemies within 0}]
  blackblood:
    cost: 30
    source: Rulebook part 2, p. 14
    notes: >-
      With no table it finds only the enemy who wounded him. It cannot be parried. Its injuries are
      applied with those of the blows that drew it, so both may fall.
    rules: [{trait: black blood}]
  spines:
    cost: 35
    source: Rulebook part 2, p. 14
    notes: They prick even while he is down. They hit before every blow, and cannot be parried.
    rules: [{trait: spines}]
  scorpion tail:
    cost: 40
    source: Rulebook part 2, p. 14
    notes: An attack of its own at S5, or at S2 against one who is immune to poison.
    attack: sting
  extra arm:
    cost: 40
    source: Rulebook part 2, p. 14
    notes: >-
      It wields a spare sword, axe, club or dagger, or else a shield or buckler. One who needs no
      weapons gains an attack.
    wields: [sword, axe, club, mace, hammer, hand weapon, dagger, shield, buckler]
    rules: [{trait: third arm}, +1 attacks if bare-handed]
  hideous:
    cost: 40
    source: Rulebook part 2, p. 14
    notes: He causes fear.
    rules: [{grant: fear}]
attacks:
  claw: {source: "Rulebook part 2, p. 14", strength: 1}
  sting:
    source: Rulebook part 2, p. 14
    rules: [{stat: strength, set: 2}, {grant: scorpion venom, if: melee}]
properties:
  scorpion venom:
    source: Rulebook part 2, p. 14
    tags: [poison]
    rules: [{stat: strength, set: 5}]
spellings:
  demonsoul: daemon soul
  daemonicsoul: daemon soul
  amedemoniaque: daemon soul
  crabclaw: great claw
  pince: great claw
  clovenhooves: cloven hoofs
  clovenhoof: cloven hoofs
  sabotsfendus: cloven hoofs
  tentacule: tentacle
  sangacide: blackblood
  epines: spines
  scorpionstail: scorpion tail
  queuedescorpion: scorpion tail
  thirdarm: extra arm
  additionalarm: extra arm
  brassupplementaire: extra arm
  hideux: hideous
