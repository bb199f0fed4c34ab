# Written by `export --warband` after four battles. Every later release must read it: never edit it.
game: mordheim
name: The Grey Pack
warband: middenheim
gold: 22
shards: 1
battles:
  - id: b5dc29be4557
    against: [Skaven]
    result: lost
  - id: b2c192548127
    against: [Undead]
    result: lost
  - id: b5842997289c
    against: [Cult of the Possessed]
    result: won
  - id: bfc4e84c2f6a
    against: [Orcs and Goblins]
    result: won
stash: [shield, necklace worth 50 gc, lucky charm]
notes: "Autumn league.\nOwes the Skaven a rematch."
fighters:
  - name: Jürgen Wolfsbart
    count: 1
    type: Mercenary Captain
    profile: {M: 4, WS: 4, BS: 4, S: 4, T: 2, W: 1, I: 4, A: 2, Ld: 8}
    weapons: [sword, hammer, dagger]
    armour: [helmet, war horn, grandfather's signet ring]
    hero: true
    experience: 27
    injuries: [chest wound]
  - name: Ulf
    count: 1
    type: Champion
    profile: {M: 4, WS: 5, BS: 3, S: 4, T: 3, W: 1, I: 3, A: 1, Ld: 7}
    weapons: [axe, hammer, dagger]
    hero: true
    experience: 15
    armour: [light armour]
    skills: [mighty blow]
  - name: Piet
    count: 1
    type: Youngblood
    profile: {M: 4, WS: 3, BS: 2, S: 3, T: 2, W: 1, I: 3, A: 1, Ld: 6}
    weapons: [hammer, dagger]
    hero: true
    experience: 5
    injuries: [horrible scars, chest wound]
    skills: [mighty blow]
  - name: Talented Warrior
    count: 1
    type: Warrior
    profile: {M: 4, WS: 4, BS: 3, S: 3, T: 3, W: 2, I: 3, A: 1, Ld: 7}
    weapons: [hammer, dagger]
    hero: true
    experience: 5
    learns: [combat, strength]
    misses: 1
  - name: Little Anka
    count: 1
    type: Youngblood
    profile: {M: 4, WS: 2, BS: 2, S: 3, T: 3, W: 1, I: 3, A: 1, Ld: 6}
    weapons: [hammer, dagger]
    hero: true
    experience: 3
    injuries: [old battle wound, stupidity]
    skills: [mighty blow]
  - name: Warrior
    count: 3
    type: Warrior
    profile: {M: 4, WS: 3, BS: 3, S: 3, T: 3, W: 1, I: 4, A: 1, Ld: 7}
    weapons: [hammer, dagger]
    hero: false
    experience: 4
  - name: Swordsman
    count: 2
    type: Swordsman
    profile: {M: 4, WS: 4, BS: 3, S: 3, T: 3, W: 1, I: 3, A: 1, Ld: 8}
    weapons: [sword, dagger]
    hero: false
    experience: 4
  - name: Warlock
    count: 1
    type: Warlock
    profile: {M: 4, WS: 2, BS: 2, S: 3, T: 3, W: 1, I: 4, A: 1, Ld: 8}
    weapons: [staff]
    experience: 3
    spells: [flight of zimmeran, sword of rezhebel]
    skills: [sorcery]
