# What a Curse, the Wrath of the Gods or a critical hit to a wing leaves on a fighter. What lasts
# for minutes or more is taken to last the fight.
effects:
  mental block: [-1 Mag]
  lost voice: [{trait: silenced}]
  enfeebled: [-10 T]
  numb mind: [-1 Mag]
  withered: [-20 T]
  eaten mind: [-10 Mag]

  unheard: [{trait: silenced}]
  rebuked: {lasts: 6, rules: [-10 WP]}
  penance: [{trait: lies helpless}]

  jarred wing: {lasts: 2, rules: [-10 all tests]}
  torn wing: [-2 flying movement]
  mangled wing: [-4 flying movement]
  useless wing: [{without: fly}, {without: hover}]
