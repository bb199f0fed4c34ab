skills:
  drunk:
    source: Annual 2002, as BSData gives it
    notes: A Ruffian passes every Leadership test.
    rules: [{roll: leadership, result: passed}]
  foul odour:
    list: special
    source: Annual 2002, as BSData gives it
    notes: The living find him harder to hit in melee, and fire hits him harder.
    rules:
      - {roll: enemy hit, add: -1, if: [melee, enemy is not undead or possessed]}
      - {stat: enemy strength, add: +1, if: weapon is fire or torch}
  blood oath:
    list: special
    source: Annual 2002, as BSData gives it
    notes: The leader re-rolls one failed rout test in a battle.
    rules: [{roll: rout, reroll: failed, uses: 1}]
  taunt:
    list: special
    source: Annual 2002, as BSData gives it
    notes: >-
      In place of a shot he has the nearest enemy test Ld, or come for him in the next turn. The
      orders taunt when he has no shot.
    rules: [{trait: taunts}]
  animal friendship:
    list: special
    leaves out: an animal still finishes him off when he is stunned
    source: Annual 2002, as BSData gives it
    notes: A living animal's attacks never hit or wound him.
    rules:
      - {roll: enemy hit, result: failed, if: [enemy is animal, enemy is not undead]}
      - {roll: enemy wound, result: failed, if: [enemy is animal, enemy is not undead]}
  bull rush:
    list: special
    attack: rush
    source: Annual 2002, as BSData gives it
    notes: >-
      As he charges he may try to knock his enemy down, in place of his attacks. The orders do only
      where he cannot wound. It can be parried. The enemy falls only after all the blows of that
      strike value, so a second charger does not find him down.
no effect:
  no respect: {source: "Annual 2002, as BSData gives it", notes: A Ruffian never becomes the leader.}
  slow witted: {source: "Annual 2002, as BSData gives it", notes: An Ogre needs twice the experience to advance.}
  self sufficient: {source: "Annual 2002, as BSData gives it", notes: Ostlanders hire only Ogres.}
  strictures: {source: "Annual 2002, as BSData gives it", notes: A Priest of Taal never wears heavy armour.}
attacks:
  rush:
    source: Annual 2002, as BSData gives it
    notes: See Bull Rush.
    rules:
      - {trait: instead}
      - {trait: knocks down}
      - +1 hit
      - {without: extra attack, if: not charging}
spellings:
  foulodor: foul odour
