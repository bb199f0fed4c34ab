skills:
  perfect killer:
    source: Rulebook part 2 p. 31
    notes: The Assassin Adept's blows and shots worsen the armour save by one more.
    rules: [{roll: enemy save, add: -1, if: not spell}]
  rat ogre stupidity:
    tags: [psychology]
    source: Rulebook part 2 p. 32
    notes: A Rat Ogre is stupid, but for while a Skaven hero is within 6" of it.
    rules: [{trait: stupidity}, {without: stupidity, if: within 6 of friend who is hero}]
  black hunger:
    list: special
    source: Rulebook part 2 p. 30
    notes: >-
      The orders never declare it. Its inches lengthen a move, charge or dive, but not the allowance
      of a climb.
    rules: [{roll: declare, inflict: ravenous}]
  infiltration:
    list: special
    source: Rulebook part 2 p. 30
    notes: >-
      Unless he has an `at`, Fray sets him up on the ground, as near to the enemy as the rule
      allows.
    rules: [{trait: infiltrates}]
  tail fighting:
    list: special
    wields: [sword, dagger, shield]
    source: Rulebook part 2 p. 30
    notes: >-
      His tail takes a sword or dagger that his hands leave over, for one more attack, or else a
      shield. A sword there does not parry.
  art of silent death:
    list: special
    source: Rulebook part 2 p. 30; FAQ 9.8
    notes: >-
      Bare-handed, which `wield: [fist]` chooses, he has no penalty and one more attack, as he has
      with fighting claws. In melee a 5 to wound is critical, unless he needed it.
    rules:
      - {grant: natural weapons}
      - {stat: attacks, add: +1, if: bare-handed}
      - {stat: attacks, add: +1, if: weapon is fighting claws}
      - {stat: critical number, set: 5, if: melee}
no effect:
  pack size: {source: Rulebook part 2 p. 32, notes: A warband may have any number of Giant Rats.}
effects:
  ravenous:
    lasts: 1
    source: Rulebook part 2 p. 30
    notes: Black Hunger gives him an attack and some inches, and then it hurts him.
    rules: [{stat: attacks, add: +1}, {trait: ravenous}]
spellings:
  tueurparfait: perfect killer
  tueurne: perfect killer
  infiltrate: infiltration
  faimnoire: black hunger
