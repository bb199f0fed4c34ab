skills:
  blessed sight:
    source: Rulebook part 2 p. 21
    notes: >-
      An Augur re-rolls her misses, and her failed characteristic tests. Leadership is not one. She
      re-rolls each test of a Standard or Reckless climb.
    rules: [{roll: hit, reroll: failed}, {roll: test, reroll: failed}]
  utter determination:
    list: special
    source: Rulebook part 2 p. 20
    notes: The Matriarch re-rolls a rout test that she fails.
    rules: [{roll: rout, reroll: failed}]
  righteous fury:
    list: special
    source: Rulebook part 2 p. 20
    notes: She hates everybody in a Skaven, Undead or Possessed warband.
    rules:
      - grant: hatred
        if: enemy is skaven or undead or possessed or undead warband or possessed warband
  absolute faith:
    list: special
    source: Rulebook part 2 p. 20
    notes: She re-rolls a failed test against fear, and never tests for being all alone.
    rules: [{roll: fear, reroll: failed}, {roll: all alone, result: passed}]
  protection of sigmar:
    list: special
    source: Rulebook part 2, p. 20
    notes: A spell against her comes to nothing on 4+, for her and for all others.
    rules: [{stat: spell save, set: 4, if: weapon is not prayer}, {trait: nullifies spells}]
  sign of sigmar:
    list: special
    source: Rulebook part 2 p. 20
    notes: An Undead or Possessed enemy who touches her loses an attack in his first round.
    rules:
      - stat: lost attacks
        add: +1
        aura: enemies within 0
        if: [is undead or possessed, first round]
spellings:
  vuebenie: blessed sight
  visionsacree: blessed sight
  foiabsolue: absolute faith
  signedesigmar: sign of sigmar
