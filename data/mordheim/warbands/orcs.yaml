warbands:
  orcs:
    title: Orcs and Goblins
    also: orc mob, da mob, orcs goblins, orques, orques et gobelins, horde orque, orc horde, orks, greenskins
    notes: A tough mob whose henchmen quarrel among themselves.
    source: Annual 2002 pp. 9-11, by way of BSData, and Errata p. 9
    gold: 500
    most: 20
    race: orc
    special: "'ard ead, waaagh!, 'ere we go!, well 'ard, 'eadbasher"
    equipment:
      orc: {dagger: 2, club: 3, axe: 5, sword: 10, morning star: 15, double-handed weapon: 15,
        spear: 10, halberd: 10, bow: 10, crossbow: 25, light armour: 20, shield: 5, helmet: 10}
      goblin: {dagger: 2, club: 3, sword: 10, spear: 10, short bow: 5, shield: 5, helmet: 10,
        squig prodder: 15, ball and chain: 15, mad cap mushrooms: 25}
    heroes:
      Orc Boss:
        also: chef orque, ork boss
        short: boss, warboss
        profile: 4 4 4 4 4 1 3 1 8
        cost: 80
        most: 1
        experience: 20
        equipment: orc
        learns: combat, shooting, strength, speed, special
        special: da cunnin' plan
        rules: leader
      Orc Shaman:
        also: chamane orque, ork shaman
        short: shaman, chamane
        profile: 4 3 3 3 4 1 3 1 7
        cost: 40
        most: 1
        experience: 10
        equipment: orc
        learns: strength, special
        rules: wizard
        magic: waaagh! magic
        never: armour
      Big 'Un:
        also: orc big 'un, kosto
        profile: 4 4 3 3 4 1 3 1 7
        cost: 40
        most: 2
        experience: 15
        equipment: orc
        learns: combat, shooting, strength, special
    henchmen:
      Orc Boy:
        also: orc boyz, ork boy
        short: boy, boyz, orc, orc warrior, guerrier orque
        profile: 4 3 3 3 4 1 2 1 7
        cost: 25
        equipment: orc
        rules: animosity
      Goblin Warrior:
        short: goblin, gobbo, guerrier gobelin
        race: goblin
        profile: 4 2 3 3 3 1 3 1 5
        cost: 15
        most for each: {orc: 2}
        equipment: goblin
        rules: animosity, not orcs, runts
        may carry: mad cap mushrooms
        never: becomes a hero
      Cave Squig:
        also: squig des cavernes, cavern squig
        short: squig
        race: none
        profile: 2D6 4 0 4 3 1 4 1 5
        cost: 15
        most: 5
        most for each: {Goblin Warrior: 1}
        rules: minderz, not orcs, animal
      Troll:
        race: none
        profile: 6 3 1 5 4 3 1 3 4
        cost: 200
        upkeep: 15
        most: 1
        rating: 20
        rules: fear, stupidity, regeneration, vomit attack, large target, natural weapons
    roster:
      - {name: Boss, type: Orc Boss, weapons: "sword, axe, dagger, crossbow"}
      - {name: Shaman, type: Orc Shaman, weapons: "club, dagger", spells: zzap!}
      - {name: Big 'Un, count: 2, type: Big 'Un, weapons: "axe, club, dagger"}
      - {name: Orc Boy, count: 4, type: Orc Boy, weapons: "club, dagger"}
      - {name: Goblin, count: 5, type: Goblin Warrior, weapons: "dagger, short bow"}
      - {name: Cave Squig, type: Cave Squig}
