# Prices and rarities are those of the price chart (Rulebook p. 104).
armour:
  light armour: {cost: 20, save: 6, source: Rulebook p. 34}
  heavy armour: {cost: 50, save: 5, effects: [heavy], source: Rulebook p. 34}
  ithilmar armour: {cost: 90, rare: 11, save: 5, source: Rulebook p. 35}
  gromril armour: {cost: 150, rare: 11, save: 4, source: Rulebook p. 35}
  shield: {cost: 5, effects: [shield], source: Rulebook p. 35}
  buckler: {cost: 5, effects: [buckler], source: Rulebook p. 35}
  helmet:
    cost: 10
    rules: [{convert: stunned, into: knocked down, needs: 4, die: helmet, if: not has thick skull}]
    source: Rulebook p. 35
    notes: It has one roll, on the worst result of the blows that land together.
  toughened leathers:
    cost: 5
    save: 6
    effects: [no shield]
    source: Annual 2002, as BSData has it; FAQ 7.4
