skills:
  regeneration:
    source: Annual 2002 p. 11, as BSData gives it
    notes: A Troll ignores a wounding hit on 4+, unless it is of fire. It is rolled after any parry.
    rules: [{ward: 4, if: weapon is not fire or torch}]
  eadbasher:
    list: special
    source: Annual 2002, as BSData gives it
    notes: In melee his injury rolls stun where they would knock down.
    rules: [{stat: enemy stun number, add: -5, if: melee}]
  well 'ard:
    list: special
    source: Annual 2002, as BSData gives it
    notes: His armour save is one better.
    rules: [{roll: save, add: +1}]
  ere we go:
    list: special
    source: Annual 2002, as BSData gives it
    notes: He charges a fearsome enemy with no test.
    rules: [{roll: fear, result: passed, if: not charged}]
  animosity:
    source: Annual 2002, as BSData gives it
    notes: >-
      A henchman who is not in melee rolls as his move begins. On a 1 he turns on a mate, spends the
      turn on insults, or rushes at the enemy. A Goblin never charges an Orc. A mate may parry him.
      Only one who rushes at the enemy climbs, as his orders would.
    rules: [{trait: animosity, if: is not hero or troll or cave squig or hired sword}]
  not orcs:
    source: Annual 2002, as BSData gives it
    notes: A Goblin or a Squig who is out counts as half a model towards the rout test.
    rules: [{trait: counts half, if: is not orc or troll or hired sword}]
  minderz:
    source: Annual 2002, as BSData gives it
    notes: >-
      A Squig needs a Goblin within 6", or one with a squig prodder within 12". With real
      miniatures, give it the effect `apart` when it has neither.
    rules:
      - trait: goes wild
        if: [not within 6 of friend who is goblin, not within 12 of friend who is squig prodder]
  waaagh:
    list: special
    source: Annual 2002, as BSData gives it
    notes: >-
      His charge goes D3" further. Fray rolls it before he declares. It does not lengthen the
      allowance of a climb.
    rules: [{trait: charges further}]
  da cunnin' plan:
    list: special
    source: Annual 2002, as BSData gives it
    notes: While the Boss is not out of action, his warband re-rolls a failed rout test.
    rules: [{roll: rout, reroll: failed, aura: him and friends within 200}]
  whirling:
    source: Annual 2002, as BSData gives it
    notes: >-
      A ball and chain, once it is swung, takes him 2D6" each turn. After the first turn he rolls:
      on a 1 he is out, and on a 6 he goes at random. The orders start it within 12" of an enemy.
    rules: [{trait: whirls}, {roll: swing, result: passed, uses: 1}, {grant: cannot climb}]
  vomit attack:
    attack: vomit
    source: Annual 2002 p. 11, as BSData gives it
    notes: A Troll may vomit in place of its attacks. The orders do where that should wound more.
  ard ead:
    like: thick skull
    source: Annual 2002, as BSData gives it
    notes: It is the Dwarfs' Thick Skull.
no effect:
  always hungry:
    source: Annual 2002 p. 11, as BSData gives it
    notes: A Troll costs 15 gold crowns after each battle, or two Goblins or Squigs.
  dumb monster: {source: "Annual 2002 p. 11, as BSData gives it", notes: A Troll gains no experience.}
  runts: {source: "Annual 2002, as BSData gives it", notes: A Goblin who would become a hero is killed.}
  distasteful company:
    source: Annual 2002, as BSData gives it
    notes: Orcs hire only Pit Fighters, Ogre Bodyguards and Warlocks.
attacks:
  vomit:
    source: Annual 2002 p. 11, as BSData gives it
    notes: It hits with no roll, so it cannot be parried, and armour is no use.
    rules:
      - {trait: instead}
      - {stat: strength, set: 5}
      - {roll: hit, result: passed}
      - {roll: enemy save, result: failed}
spellings:
  regenerate: regeneration
  headbasher: eadbasher
  wellhard: well 'ard
  herewego: ere we go
  goblinanimosity: animosity
  animosite: animosity
  notorc: not orcs
  dacunningplan: da cunnin' plan
  waagh: waaagh
  waaaagh: waaagh
  vomit: vomit attack
  trollvomit: vomit attack
  hardead: ard ead
  ardhead: ard ead
