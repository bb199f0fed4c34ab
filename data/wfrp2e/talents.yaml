talents:
  strike mighty blow: [{roll: damage, add: +1, if: [melee, not spell, not weapon is unarmed]}]
  mighty shot: [{roll: damage, add: +1, if: shooting}]
  mighty missile: [{roll: damage, add: +1, if: [spell, not melee]}]
  strike to injure: [{roll: critical, add: +1, if: not spell}]
  strike to stun: [{trait: strike to stun}]
  disarm: [{trait: disarm}]
  lightning parry: [{trait: lightning parry}]
  ambidextrous: [{trait: either hand}]
  quick draw: [{trait: quick draw}]
  swashbuckler: [{trait: quick jump}, {stat: leap, add: +1}]
  sure shot: [{stat: piercing, add: +1, if: shooting}]
  sharpshooter: [{roll: hit, add: +10, if: [shooting, aimed]}]
  rapid reload: [{stat: reload, add: -1, if: shooting}]
  street fighting:
    - {roll: hit, add: +10, if: weapon is unarmed}
    - {roll: damage, add: +1, if: weapon is unarmed}
  frenzy: [{trait: frenzy}]
  frightening: [{trait: frightening}]
  terrifying: [{trait: terrifying}]
  unsettling: [{trait: unsettling}]
  fearless: [{roll: fear, result: passed}, {roll: nerve, result: passed}, {trait: terror as fear}]
  undead:
    rules:
      - {roll: fear, result: passed}
      - {roll: terror, result: passed}
      - {roll: nerve, result: passed}
      - {trait: never stunned}
    notes: a critical hit does all else to him as to the living, and so he can bleed to death
  stout-hearted: [{roll: fear, add: +10}, {roll: terror, add: +10}]
  surgery: [{roll: heal, add: +10}, {trait: surgery}]
  wrestling: [{roll: hit, add: +10, if: grappling}, {roll: S test, add: +10, if: grappling}]
  aethyric attunement: [{roll: channel, add: +10}]
  armoured casting: [{stat: casting penalty, add: -3, if: weapon is divine or chaos}]
  sturdy: [{trait: sturdy}]
  night vision:
    rules: [{stat: night sight, add: +30}]
    notes: no help where it is pitch dark
    source: WFRP 2e core rules, chapter IV
  hoverer:
    rules: [{trait: hover}]
    notes: he moves by his flying_movement
    source: WFRP 2e core rules, chapters IV and VI
  flier:
    rules: [{trait: fly}]
    notes: he moves by his flying_movement; the one height of 10 yards is Fray's own
    source: WFRP 2e core rules, chapters IV and VI
  daemonic aura:
    rules: [{stat: TB, add: +2, if: [not spell, not weapon is magical, not enemy is enchanted]}]
    tags: [daemon, enchanted]
    notes: his own attacks are magical
  ethereal:
    rules: [{evade: 1, if: [not spell, not weapon is magical, not enemy is enchanted or ethereal]}]
    notes: only spells, magical weapons and other spirits hurt him; walls still stop him
  dark magic: [{trait: dark magic}]
  hedge magic: [{trait: untaught, if: not has speak arcane language}]
  fast hands: [{roll: hit, add: +20, if: [spell, melee]}]
  flee!:
    rules: [+1 retreat]
    notes: it holds for as long as he runs, and not for 1d10 rounds
  grudge-born fury: [{roll: hit, add: +5, if: [melee, enemy is greenskin]}]
  luck: [+1 fortune]
  master gunner: [{stat: reload, add: -1, if: weapon is gunpowder}]
  resistance to magic: [+10 resist magic]
  resistance to chaos: [+10 resist magic]
  contortionist: [+20 escape]
  scales:
    rules: [{trait: scales}]
    notes: armour that is given as numbers has it already
  sixth sense: [{trait: sixth sense}]
  unstoppable blows: [-30 enemy parry]
  will of iron: [{roll: fear, result: passed}, {roll: terror, result: passed}, {roll: nerve, result: passed}]
  regeneration:
    rules: [{trait: regenerates}]
    notes: unchecked; Wounds lost to fire come back too
