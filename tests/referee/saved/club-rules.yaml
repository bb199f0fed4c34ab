# Three warbands, two of them allies, under a club's own rules.
game: mordheim
table: physical
first_turn: Watch
rules: {melee_order: combat}
define:
  weapons:
    boar spear: {like: spear, strength: 1, cost: 30}
  skills:
    saint's tooth: [{ward: 5, uses: 1}]
    drummer: [{roll: fear, reroll: failed, aura: friends within 6, while: standing}]
  effects:
    shaken: {lasts: 3, rules: [-1 hit]}
  everybody:
    furious charge: [+1 S if charging]
    close call: [{roll: injury, inflict: shaken}]
  spellings:
    Sauspiess: boar spear
sides:
  - name: Watch
    team: Town
    fighters:
      - {name: Captain, profile: WS4 I4, weapons: [sword], skills: [saint's tooth]}
      - {name: Guard, weapons: [Sauspiess], skills: [drummer]}
  - name: Rats
    fighters:
      - {name: Rat, count: 2, weapons: [club]}
  - name: Militia
    team: Town
    fighters:
      - {name: Archer, weapons: [bow]}
