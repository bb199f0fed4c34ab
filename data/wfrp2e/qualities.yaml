# What a weapon can list under `qualities`.
qualities:
  armour piercing: [{stat: piercing, add: +1}]
  balanced: [{trait: either hand}]
  defensive: [{roll: parry, add: +10}]
  fast: [{roll: enemy defence, add: -10}]
  impact: [{trait: impact}]
  precise: [{roll: critical, add: +1}]
  pummelling: [{roll: stun, add: +10}]
  shrapnel: [{trait: shrapnel}]
  snare: [{trait: snare}]
  experimental: [{trait: unreliable}, {trait: experimental}]
  slow: [{roll: enemy defence, add: +10, if: not as spear}]
  tiring: [{without: impact, if: tired}]
  unreliable: [{trait: unreliable}]

  # What else sets a weapon apart.
  two hands: [{trait: two hands}]
  mounted: [{trait: mounted}]
  natural: [{trait: natural}]
  unarmed: [{trait: unarmed}]
  shield:
    - {trait: shield}
    - {roll: enemy hit, add: -10, if: [shooting, not off guard]}
    - {roll: cast, add: -1}
  off hand: [{trait: off hand}]
  pistol: [{trait: pistol}]
  or as spear:
    - {trait: or as spear}
    - {without: impact, if: as spear}
    - {grant: fast, if: as spear}
  armour ignoring: [{stat: piercing, add: +100, if: weapon is armour ignoring}]
  holy:
    - {stat: piercing, add: +100, if: weapon is holy}
    - {roll: damage, add: +2, if: [weapon is holy, enemy is undead or daemon]}
  magical: {notes: it hurts the ethereal and passes a daemonic aura}
  no damage: [{trait: no damage}]
