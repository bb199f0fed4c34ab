gear:
  rope and hook:
    cost: 5
    source: Rulebook p. 36
    notes: >-
      It helps on the way up and on the way down. It re-rolls each failed test of a Standard or
      Reckless climb.
    rules: [{roll: climb, reroll: failed}]
  black lotus:
    cost: 10+D6
    rare: 9
    used as: vial
    source: Rulebook p. 36
    notes: >-
      A vial coats one weapon, but no blackpowder one. A 6 to hit wounds, and the die to wound is
      rolled only for a critical. Under the house rules a higher D6 + WS still parries that 6.
    rules: [{grant: black lotus, if: [not spell, weapon is not blackpowder or one attack]}]
  dark venom:
    cost: 30+2D6
    rare: 8
    used as: vial
    source: Rulebook p. 36
    notes: A vial coats one weapon, but no blackpowder one.
    rules: [{grant: dark venom, if: [not spell, weapon is not blackpowder or one attack]}]
  mad cap mushrooms:
    cost: 30+3D6
    rare: 9
    used as: drug
    source: Rulebook p. 36
    notes: They do nothing for the Undead or the Possessed.
    rules: [{grant: frenzy}]
  crimson shade:
    cost: 35+D6
    rare: 8
    used as: drug
    source: Rulebook p. 36
    notes: >-
      It does nothing for the Undead or the Possessed. The Initiative counts for his strike value
      and his climbing tests.
    rules: [+1 M, +1 S, {trait: quickened}]
  mandrake root:
    cost: 25+D6
    rare: 8
    used as: drug
    source: Rulebook p. 36
    notes: It does nothing for the Undead or the Possessed.
    rules: [+1 T, {convert: stunned, into: knocked down}]
  tears of shallaya:
    cost: 10+2D6
    rare: 7
    used as: drug
    source: Rulebook p. 39
    notes: They do nothing for the Undead or the Possessed.
    rules: [{grant: immune to poison}]
  lucky charm:
    cost: 10
    rare: 6
    source: Rulebook p. 37
    notes: >-
      It is tried against the first hit of the battle, however many he has. It is rolled after any
      parry, for the first hit of any kind that would be rolled to wound.
    rules: [{evade: 4, tries: 1, die: charm, counted in: charm_spent}]
  bugman's ale:
    cost: 50+3D6
    rare: 9
    source: Rulebook p. 37
    notes: All of his warband but elves and hired swords are immune to fear.
    shares: ale courage
  elven cloak:
    cost: 100+D6x10
    rare: 12
    source: Rulebook p. 37
    notes: He is harder to shoot.
    rules: [-1 enemy hit if shooting]
  hunting arrows:
    cost: 25+D6
    rare: 8
    source: Rulebook p. 37
    notes: They fit any bow, and no crossbow.
    rules: [{roll: injury, add: +1, if: [shooting, weapon is short bow or long bow or elf bow or bow, weapon is not crossbow or repeater crossbow]}]
  garlic:
    cost: 1
    source: Rulebook p. 37
    notes: It is no help once the vampire is upon him.
    rules: [{trait: repels, if: enemy is vampire}]
  holy tome:
    cost: 100+D6x10
    rare: 8
    source: Rulebook p. 38
    notes: It helps with prayers, and not with spells.
    rules: [+1 cast if weapon is prayer]
  healing herbs:
    cost: 20+2D6
    rare: 8
    source: Rulebook p. 38
    notes: He uses them whenever he is hurt, as the book sets no limit.
    rules: [{trait: heals}]
  holy relic:
    cost: 15+3D6
    rare: 8
    source: Rulebook p. 38
    notes: He passes his first Leadership test, a rout test too. An unholy relic is the same.
    rules: [{roll: leadership, result: passed, uses: 1}]
  lantern:
    cost: 10
    source: Rulebook p. 39
    notes: It finds hidden enemies from further away.
    rules: [+4 spotting]
  torch:
    cost: 2
    source: Empire in Flames p. 14
    notes: It is a lantern that frightens animals. Fray does not strike with it.
    rules: [+4 spotting, {trait: fear, if: enemy is animal}]
  superior blackpowder:
    cost: 30
    rare: 11
    source: Rulebook p. 39
    notes: It serves all of his guns.
    rules: [+1 strength if weapon is blackpowder]
  cathayan silk clothes:
    cost: 50+2D6
    rare: 9
    source: Rulebook p. 39
    notes: They count only on a leader of Mercenaries, or of a warband that Fray does not know.
    rules:
      - roll: rout
        reroll: failed
        uses: 1
        if:
          - is leader
          - is not chaos or undead warband or orcs warband or dwarfs warband
          - is not witch hunters warband or sisters of sigmar warband
  rabbit's foot:
    cost: 10
    rare: 5
    source: Annual 2002, Opulent Goods; not checked against the book
    notes: Fray spends it on his first failed roll of the battle.
    rules: [{roll: any, reroll: failed, uses: 1}]
weapons:
  net:
    cost: 5
    range: 8
    effects: [thrown]
    source: Rulebook p. 37
    notes: >-
      Unless he rolls his Strength or less, its target cannot move, shoot or cast in his next turn.
    rules: [{trait: one throw}, {trait: entangles}]
  blessed water:
    cost: 10+3D6
    rare: 6
    range: 6
    effects: [thrown]
    source: Rulebook p. 37
    notes: It takes a Wound from the Undead, a daemon or the Possessed, and is water to the rest.
    rules:
      - {trait: one throw}
      - {trait: lobbed}
      - {trait: no criticals}
      - {roll: enemy save, result: failed}
      - {roll: wound, result: passed, if: enemy is undead or daemon or possessed}
      - {roll: wound, result: failed, if: enemy is not undead or daemon or possessed}
effects:
  ale courage: {source: Rulebook p. 37, rules: [{roll: fear, result: passed, if: is not elf}]}
  netted: {source: Rulebook p. 37, lasts: 2, rules: [{trait: held fast}]}
  quickened by 1: {source: Rulebook p. 36, rules: [+1 I]}
  quickened by 2: {source: Rulebook p. 36, rules: [+2 I]}
  quickened by 3: {source: Rulebook p. 36, rules: [+3 I]}
  apart: {notes: "Where Fray measures nothing, he is near no friend."}
  indoors: {notes: "Whatever the table shows, he is inside a building or a ruin."}
spellings:
  lotus: black lotus
  vialofblacklotus: black lotus
  blacklotuspoison: black lotus
  vialofdarkvenom: dark venom
  darkvenompoison: dark venom
  madcapmushroom: mad cap mushrooms
  madcap: mad cap mushrooms
  madcaps: mad cap mushrooms
  mushrooms: mad cap mushrooms
  champignonsbonnetsdefou: mad cap mushrooms
  bonnetsdefou: mad cap mushrooms
  ombrepourpre: crimson shade
  mandrake: mandrake root
  racinedemandragore: mandrake root
  tearsofshallya: tears of shallaya
  tearofshallaya: tears of shallaya
  larmesdeshallya: tears of shallaya
  charm: lucky charm
  luckcharm: lucky charm
  bugmanale: bugman's ale
  bieredebugman: bugman's ale
  elfcloak: elven cloak
  elvishcloak: elven cloak
  capeelfique: elven cloak
  huntingarrow: hunting arrows
  huntersarrows: hunting arrows
  hunterarrows: hunting arrows
  flechesdechasse: hunting arrows
  cloveofgarlic: garlic
  ail: garlic
  holybook: holy tome
  livresaint: holy tome
  healingherb: healing herbs
  herbs: healing herbs
  herbesdesoin: healing herbs
  herbescuratives: healing herbs
  unholyrelic: holy relic
  holyunholyrelic: holy relic
  relic: holy relic
  reliquesacree: holy relic
  reliquemaudite: holy relic
  lanterne: lantern
  torches: torch
  torche: torch
  superiorpowder: superior blackpowder
  superiorgunpowder: superior blackpowder
  poudrenoiresuperieure: superior blackpowder
  cathayansilks: cathayan silk clothes
  cathayansilk: cathayan silk clothes
  cathayansilkcloak: cathayan silk clothes
  silkclothes: cathayan silk clothes
  habitsensoiedecathay: cathayan silk clothes
  rabbitfoot: rabbit's foot
  rabbitsfeet: rabbit's foot
  rabbitspaw: rabbit's foot
  luckyrabbitsfoot: rabbit's foot
  pattedelapin: rabbit's foot
  filet: net
  holywater: blessed water
  eaubenite: blessed water
  ropeandgrapple: rope and hook
  grapplinghook: rope and hook
  ropenhook: rope and hook
  rope: rope and hook
