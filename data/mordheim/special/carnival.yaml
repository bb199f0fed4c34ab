# The rules of the Carnival's daemons, and the Blessings of Nurgle.
skills:
  unnatural strength:
    source: Empire in Flames p. 62
    notes: A Brute starts with Strongman.
    rules: [{grant: strongman}]
  daemonic aura:
    tags: [daemon]
    source: Empire in Flames p. 63
    notes: >-
      An armour save of 5+, which Strength worsens as usual. It is no use against a spell, a magic
      weapon or another daemon's attack. It is rolled after any parry.
    rules:
      - {roll: save, add: +2, if: [not spell, weapon is not magical, enemy is not daemonic aura]}
  cloud of flies:
    cost: 25
    source: Empire in Flames pp. 63, 66
    notes: He is harder to hit in melee.
    rules: [{roll: enemy hit, add: -1, if: melee}]
  bloated foulness:
    cost: 40
    used as: profile
    source: Empire in Flames p. 66
    notes: He is tougher, has one more Wound, and is slower. A roster's profile includes that.
    rules: [+1 W, +1 T, -1 M]
  mark of nurgle:
    cost: 35
    used as: profile
    source: Empire in Flames p. 66
    notes: No poison harms him. He has one more Wound, which a roster's profile includes.
    rules: [+1 W, {grant: immune to poison}]
  daemonic:
    tags: [daemon]
    source: Empire in Flames p. 63
    notes: A daemon passes every Leadership test, and gains no experience.
    rules: [{roll: leadership, result: passed}]
  plague cart:
    leaves out: hits on its wheels and horse
    source: Empire in Flames pp. 64, 65
    notes: >-
      The cart, its horse and its Guardian are one model. Its warband may be larger, and its daemons
      are steadier after a battle.
    rules: [{grant: daemonic}, {grant: natural weapons}]
  nurgle's rot:
    cost: 50
    source: Empire in Flames p. 66, with its errata
    notes: >-
      No poison harms him. One whom he wounds on a 6 in melee catches the Rot, which the players
      mark on the roster: it does nothing until the next battle.
    rules: [{grant: immune to poison}]
weapons:
  stream of corruption:
    cost: 25
    range: 6
    strength: 3
    source: Empire in Flames pp. 63, 66
    notes: He spews filth as a shot, against which armour is no use.
    rules: [{roll: enemy save, result: failed, if: shooting}]
no effect:
  daemonic instability:
    source: Empire in Flames p. 63
    notes: >-
      After the battle a daemon that went out of action is destroyed on 1 to 3, and one whose
      warband routed is destroyed if it fails a Leadership test.
  swarm: {source: Empire in Flames p. 64, notes: A group of Nurglings may be of any size.}
  dangerous to know: {source: Empire in Flames p. 60, notes: The Carnival has no hired swords.}
  tainted:
    source: Empire in Flames p. 60, by its errata
    notes: The Carnival explores, and is injured, as the Possessed are.
  nurgle's blessings:
    source: Empire in Flames p. 62
    notes: A Tainted One buys one Blessing or more, which are listed under their own names.
  blessings of nurgle:
    source: Empire in Flames p. 66
    notes: Each Blessing is listed under its own name.
spellings:
  demonicaura: daemonic aura
  daemonaura: daemonic aura
  aurademoniaque: daemonic aura
  nuagedemouches: cloud of flies
  nueedemouches: cloud of flies
  marquedenurgle: mark of nurgle
  torrentdecorruption: stream of corruption
  flotdecorruption: stream of corruption
  demonic: daemonic
  pourrituredenurgle: nurgle's rot
