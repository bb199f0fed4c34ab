# Who may have an item or a skill, beyond what his list says: one who has any tag under `only`, and
# none under `not` (Rulebook pp. 83 and 104, Empire in Flames pp. 27-28).
restrictions:
  weeping blades: {only: skaven}
  fighting claws: {only: skaven}
  blowpipe: {only: skaven}
  warplock pistol: {only: skaven}
  sigmarite warhammer: {only: sisters of sigmar warband}
  steel whip: {only: sisters of sigmar warband}
  dwarf axe: {only: dwarf}
  squig prodder: {only: goblin}
  ball and chain: {only: goblin}
  double-barrelled pistol: {only: ostland warband}
  double-barrelled hunting rifle: {only: ostland warband}
  wolfcloak: {only: middenheim warband}
  black lotus: {not: "witch hunters warband, sisters of sigmar warband"}
  dark venom: {not: "witch hunters warband, sisters of sigmar warband"}
  tome of magic: {not: "witch hunters warband, sisters of sigmar warband"}
  holy tome: {only: "warrior-priest, sisters of sigmar warband"}
  blessed water: {not: "undead warband, possessed"}
  garlic: {not: undead warband}
  tears of shallaya: {not: "undead warband, possessed warband"}
  horse: {only: human}
  warhorse: {only: human}
  barding: {only: warhorse}
  war boar: {only: orc}
  giant wolf: {only: goblin}
  giant spider: {only: goblin}
  elven steed: {only: elf}
  nightmare: {only: "vampire, necromancer"}
  cooking pot: {only: halfling}
  wardog: {not: skaven}
  arcane lore: {not: "witch hunters warband, sisters of sigmar warband"}
  battle tongue: {only: leader, not: undead warband}
  sorcery: {only: wizard}
  warrior wizard: {only: wizard}

# It is thrown or worn, and yet is bought as miscellaneous equipment (Rulebook p. 37, FAQ 7.4).
miscellaneous: [net, blessed water, toughened leathers]

# What an equipment list takes as one of its own items (FAQ 6.5, Rulebook pp. 24 and 27).
listed as:
  club: mace, hammer
  mace: club, hammer
  hammer: club, mace
  staff: club, mace, hammer
  hand weapon: club, mace, hammer, axe, sword
  double-handed hammer: double-handed weapon
  gromril armour: heavy armour
  ithilmar armour: heavy armour

# What the trading post sells beside the gear that bears on a fight. `dice` are added to the cost.
goods:
  halfling cookbook: {cost: 30, dice: 3D6, rare: 7, source: Rulebook p. 104}
  mordheim map: {cost: 20, dice: 4D6, rare: 9, source: Rulebook p. 104}
  tome of magic: {cost: 200, dice: D6x25, rare: 12, source: Rulebook p. 104}
  wardog: {cost: 25, dice: 2D6, rare: 10, source: Rulebook p. 104}

# Those with a tag find it more easily, and at 0 it is common (Rulebook p. 104).
rarities:
  black lotus: {skaven: 7}
  blessed water: {warrior-priest: 0, sisters of sigmar warband: 0}
  holy relic: {warrior-priest: 6, sisters of sigmar warband: 6}

# It lasts for one battle, as every vial and drug does (Rulebook pp. 37 and 39).
used up: [garlic, bugman's ale, superior blackpowder]

# What a mount adds to its warband's rating (Rulebook p. 119).
ratings: {horse: 3, warhorse: 5}

# A hero who has read it learns from this list too (Rulebook pp. 98-99).
lessons: {alchemist's notebook: academic, training manual: combat}

# Rosters' other names for what counts only between battles.
also called:
  old battlewounds: old battle wound
  old wound: old battle wound
  vieille blessure: old battle wound
  haggler: haggle
  haggling: haggle
  marchandage: haggle
  connaissance de la rue: streetwise
  wyrdstone hunting: wyrdstone hunter
  chasseur de malepierre: wyrdstone hunter
  weapon training: weapons training
  weapons traning: weapons training
  weapon expert: weapons expert
  cookbook: halfling cookbook
  halfling cooking book: halfling cookbook
  livre de cuisine halfling: halfling cookbook
  map of mordheim: mordheim map
  mordhiem map: mordheim map
  carte de mordheim: mordheim map
  master map of mordheim: master map
  magic tome: tome of magic
  tome de magie: tome of magic
  grimoire: tome of magic
