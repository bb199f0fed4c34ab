# The keys of these files are in docs/maintainers/data.md.
warbands:
  mercenaries:
    title: Mercenaries
    also: human mercenaries, mercenaires
    notes: What the warbands of Reikland, Middenheim and Marienburg have in common.
    source: Rulebook part 2, pp. 6-9
    by default: true
    gold: 500
    most: 15
    race: human
    equipment:
      mercenary: {dagger: 2, mace: 3, hammer: 3, axe: 5, sword: 10, morning star: 15,
        double-handed weapon: 15, spear: 10, halberd: 10, crossbow: 25, pistol: 15,
        duelling pistol: 25, bow: 10, light armour: 20, heavy armour: 50, shield: 5, buckler: 5,
        helmet: 10}
      marksman: {dagger: 2, mace: 3, hammer: 3, axe: 5, sword: 10, crossbow: 25, pistol: 15, bow: 10,
        long bow: 15, blunderbuss: 30, handgun: 35, hochland long rifle: 200, light armour: 20,
        shield: 5, helmet: 10}
    heroes:
      Mercenary Captain:
        short: captain, capitaine, capitaine mercenaire
        profile: 4 4 4 3 3 1 4 1 8
        cost: 60
        most: 1
        experience: 20
        equipment: mercenary
        learns: combat, shooting, academic, strength, speed
        rules: leader
      Champion:
        profile: 4 4 3 3 3 1 3 1 7
        cost: 35
        most: 2
        experience: 8
        equipment: mercenary
        learns: combat, shooting, strength, speed
      Youngblood:
        short: recrue
        profile: 4 2 2 3 3 1 3 1 6
        cost: 15
        most: 2
        equipment: mercenary
        learns: combat, shooting, strength, speed
    henchmen:
      Warrior: {short: guerrier, profile: 4 3 3 3 3 1 3 1 7, cost: 25, equipment: mercenary}
      Marksman: {short: tireur, profile: 4 3 3 3 3 1 3 1 7, cost: 25, most: 7, equipment: marksman}
      Swordsman:
        short: bretteur
        profile: 4 4 3 3 3 1 3 1 7
        cost: 35
        most: 5
        equipment: mercenary
        rules: expert swordsman
