# A weapon with a range, in yards, is a missile weapon. qualities.yaml says what each quality does.
weapons:
  unarmed: {damage: SB-4, qualities: [unarmed], phrase: bare hands}
  natural weapons: {damage: SB, qualities: [natural], phrase: natural weapons}
  improvised: {damage: SB-4, phrase: an improvised weapon}
  hand weapon: {damage: SB}
  great weapon: {damage: SB, qualities: [impact, slow, two hands]}
  halberd: {damage: SB, qualities: [impact, slow, two hands, or as spear]}
  spear: {damage: SB, qualities: [fast]}
  flail: {damage: SB+1, qualities: [impact, tiring, two hands]}
  morning star: {damage: SB, qualities: [impact, tiring]}
  lance: {damage: SB+1, qualities: [fast, impact, tiring, mounted]}
  demilance: {damage: SB, qualities: [fast, impact, tiring, mounted]}
  rapier: {damage: SB-1, qualities: [fast]}
  foil: {damage: SB-2, qualities: [fast, precise]}
  quarter staff: {damage: SB-2, qualities: [defensive, pummelling, two hands]}
  shield: {damage: SB-2, qualities: [defensive, shield, off hand]}
  buckler: {damage: SB-4, qualities: [balanced, defensive, pummelling, off hand]}
  main gauche: {damage: SB-3, qualities: [balanced, defensive]}
  sword-breaker: {damage: SB-3, qualities: [balanced]}
  dagger: {damage: SB-3}
  gauntlet: {damage: SB-3, qualities: [pummelling]}

  short bow: {damage: 3, range: 16/32, reload: half, qualities: [two hands], ammunition: arrows}
  bow: {damage: 3, range: 24/48, reload: half, qualities: [two hands], ammunition: arrows}
  longbow:
    {damage: 3, range: 30/60, reload: half, qualities: [two hands, armour piercing],
     ammunition: arrows}
  elfbow:
    {damage: 3, range: 36/72, reload: half, qualities: [two hands, armour piercing],
     ammunition: arrows}
  crossbow: {damage: 4, range: 30/60, reload: full, qualities: [two hands], ammunition: bolts}
  crossbow pistol: {damage: 2, range: 8/16, reload: full, qualities: [pistol], ammunition: bolts}
  repeater crossbow:
    {damage: 2, range: 16/32, reload: 4 full, magazine: 10, qualities: [two hands],
     ammunition: bolts}
  sling: {damage: 3, range: 16/32, reload: half, ammunition: stones}
  staff sling: {damage: 4, range: 24/48, reload: full, qualities: [two hands], ammunition: stones}
  pistol:
    {damage: 4, range: 8/16, reload: 2 full, qualities: [pistol, impact, unreliable],
     ammunition: shots, tags: [gunpowder]}
  firearm:
    {damage: 4, range: 24/48, reload: 2 full, qualities: [two hands, impact, unreliable],
     ammunition: shots, tags: [gunpowder]}
  hochland long rifle:
    damage: 4
    range: 48/96
    reload: 2 full
    qualities: [two hands, impact, unreliable]
    ammunition: shots
    tags: [gunpowder]
  thrown spear: {damage: SB, range: 8, reload: half}
  javelin: {damage: SB-1, range: 8/16, reload: half}
  throwing axe: {damage: SB-2, range: 8, reload: half}
  throwing dagger: {damage: SB-3, range: 6/12, reload: half}

  net: {damage: 0, range: 4/8, reload: full, qualities: [snare, no damage]}
  lasso: {damage: 0, range: 8, reload: half, qualities: [snare, no damage, two hands]}
  whip: {damage: SB-4, range: 6, reload: half, qualities: [snare, fast]}
  bola: {damage: 1, range: 8/16, reload: half, qualities: [snare]}
  blunderbuss:
    {damage: 3, range: 32, reload: 3 full, ammunition: shots, tags: [gunpowder],
     qualities: [two hands, shrapnel, unreliable], notes: unchecked}
  repeater firearm:
    {damage: 4, range: 24/48, reload: 12 full, magazine: 6, ammunition: shots, tags: [gunpowder],
     qualities: [two hands, experimental], notes: its magazine and reload are unchecked}
  repeater pistol:
    {damage: 4, range: 8/16, reload: 12 full, magazine: 6, ammunition: shots, tags: [gunpowder],
     qualities: [pistol, experimental], notes: its magazine and reload are unchecked}
  bomb: {damage: 6, range: 5/20, area: 3, reload: full, notes: unchecked; one that misses does no harm}

  # Those of monsters, and those that spells conjure.
  crushing blows: {like: natural weapons, qualities: [impact], phrase: crushing blows}
  chilling touch: {like: natural weapons, qualities: [armour ignoring], phrase: a chilling touch}
  wight blade: {damage: SB+2, qualities: [magical]}
  fury's claws: {damage: SB, qualities: [fast], rules: [+10 hit, +1 A], tags: [conjured]}
  amethyst scythe: {damage: 5, qualities: [fast, magical], rules: [+10 hit], tags: [conjured]}
  flaming sword: {damage: 4, qualities: [impact, magical], rules: [+1 A], tags: [conjured, fire]}
  dark hand: {damage: 7, qualities: [armour piercing, magical], rules: [+10 hit], tags: [conjured]}

# What a count in a fighter's gear is of, as in "Bow with 10 arrows".
ammunition:
  arrow: arrows
  arrows: arrows
  bolt: bolts
  bolts: bolts
  quarrels: bolts
  shot: shots
  shots: shots
  balls: shots
  bullets: shots
  stones: stones
