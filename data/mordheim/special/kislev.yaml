skills:
  hate chaos:
    source: Annual 2002, as BSData gives it
    notes: A Cossack hates the forces of Chaos, Skaven among them.
    rules: [{grant: hatred, if: enemy is chaos or possessed or beastman or daemon or skaven}]
  gun-rest:
    source: Annual 2002, as BSData gives it
    notes: A Streltsi who has not moved rests his handgun on his halberd.
    rules: [{roll: hit, add: +1, if: [shooting, weapon is handgun, has halberd, not moved]}]
  trained:
    source: Annual 2002 p. 81, as BSData gives it
    notes: >-
      The bear is stupid, but for while its Tamer is within 6". It may use his Ld, and never the
      leader's.
    rules:
      - {trait: stupidity}
      - {without: stupidity, if: within 6 of friend who is bear handler or bear tamer}
      - {trait: heeds handler}
  bear handler:
    source: Annual 2002 p. 81, as BSData gives it
    notes: The Tamer keeps a trained bear to its work, even while he is down.
    rules: [{trait: handler}]
  bear hug:
    attack: hug
    source: Annual 2002 p. 81, as BSData gives it
    notes: >-
      Two hits on one enemy may become a hug. The orders hug where that should wound more. The parry
      comes first, and if it stops either hit there is no hug.
no effect:
  fiercely loyal:
    source: Annual 2002 p. 81, as BSData gives it
    notes: If his bear stays in, the Tamer is never robbed, captured or sold to the pits.
  ancient enemies: {source: "Annual 2002, as BSData gives it", notes: Kislevites never ally with Chaos.}
  may hire: {source: "Annual 2002, as BSData gives it", notes: Kislevites hire as the Mercenaries do.}
  inheritance:
    source: Annual 2002, as BSData gives it
    notes: >-
      The Captain buys one heirloom at half its price. If he has lost it and not yet replaced it,
      give him the effects -1 hit, -1 test and -1 leadership.
attacks:
  hug:
    source: Annual 2002 p. 81, as BSData gives it
    notes: If it holds, it is one wound with no armour save.
    rules:
      - {trait: hug}
      - {roll: wound, result: passed}
      - {roll: enemy save, result: failed}
spellings:
  hateschaos: hate chaos
  hatredofchaos: hate chaos
