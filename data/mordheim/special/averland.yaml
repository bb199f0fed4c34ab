no effect:
  promotion:
    source: Annual 2002, as BSData gives it
    notes: A Halfling who becomes a hero cannot take Strength skills.
skills:
  set traps:
    source: Annual 2002, as BSData gives it
    notes: >-
      The Bergjaeger spends a turn on a trap, which anybody else may spring. The orders set none.
      Fray keeps six for each trapper. One is sprung before any test of a climb that passes it. With
      real miniatures, Fray asks after every move whether it came within 2".
    rules: [{trait: sets traps}]
