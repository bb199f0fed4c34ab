warbands:
  undead:
    title: Undead
    also: morts-vivants, the undead, vampire counts
    notes: A vampire with his servants, and a pack that causes fear.
    source: Rulebook part 2, pp. 23-26
    gold: 500
    heir: Necromancer
    most: 15
    eats no cooking: true
    race: human
    equipment:
      undead: {dagger: 2, mace: 3, hammer: 3, axe: 5, sword: 10, double-handed weapon: 15, spear: 10,
        halberd: 10, bow: 10, short bow: 5, light armour: 20, heavy armour: 50, shield: 5, helmet: 10}
    heroes:
      Vampire:
        short: vampiress, vampire lord, vampire count
        race: vampire
        profile: 6 4 4 4 4 2 5 2 8
        cost: 110
        most: 1
        experience: 20
        equipment: undead
        learns: combat, academic, strength, speed
        rules: leader, fear, immune to psychology, immune to poison, no pain
        tags: undead
      Necromancer:
        also: necromancien
        profile: 4 3 3 3 3 1 3 1 7
        cost: 35
        most: 1
        experience: 8
        equipment: undead
        learns: academic, speed
        rules: wizard
        magic: necromancy
      Dreg:
        also: paria
        profile: 4 2 2 3 3 1 3 1 7
        cost: 20
        most: 3
        equipment: undead
        learns: combat, strength
    henchmen:
      Zombie:
        race: none
        profile: 4 2 0 3 3 1 1 1 5
        cost: 15
        rules: fear, cannot run, immune to psychology, immune to poison, no pain, natural weapons
        tags: undead
      Ghoul:
        also: goule, crypt ghoul
        race: ghoul
        profile: 4 2 2 3 4 1 3 2 5
        cost: 40
        rules: fear, natural weapons
      Dire Wolf:
        also: loup funeste
        short: wolf
        race: none
        profile: 9 3 0 4 3 1 2 1 4
        cost: 50
        most: 5
        rules: charge, fear, cannot run, immune to psychology, immune to poison, no pain, animal
        tags: undead
    roster:
      - {name: Vampire, type: Vampire, weapons: "sword, mace, dagger"}
      - {name: Necromancer, type: Necromancer, weapons: "mace, dagger", spells: lifestealer}
      - {name: Dreg, count: 3, type: Dreg, weapons: "mace, dagger"}
      - {name: Ghoul, count: 4, type: Ghoul}
      - {name: Dire Wolf, type: Dire Wolf}
      - {name: Zombie, count: 4, type: Zombie}
