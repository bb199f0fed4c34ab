spells:
  hammer of sigmar:
    list: Prayers of Sigmar
    source: Rulebook p. 41
    notes: His blows are stronger, and each wound counts as two. It lasts through his enemy's turn.
    difficulty: 7
    prayer: true
    until: next shooting phase
    rules:
      - +2 strength if melee
      - {trait: double wounds, if: melee}
  hearts of steel:
    list: Prayers of Sigmar
    source: Rulebook p. 41
    notes: >-
      While he stands, those near him know no fear and never feel alone, and the warband is slower
      to rout.
    difficulty: 8
    prayer: true
    until: down
    rules:
      - {roll: fear, result: passed, aura: him and friends within 8, while: standing}
      - {roll: all alone, result: passed, aura: him and friends within 8, while: standing}
      - {roll: rout, add: +1, aura: him and friends within 200, while: standing}
  soulfire:
    list: Prayers of Sigmar
    source: Rulebook p. 41
    notes: >-
      The Undead and the Possessed take a hit of S5 instead.
    difficulty: 9
    prayer: true
    range: 4
    affects: all enemies
    strength: 3
    no save: true
    harder on: [undead, possessed]
  shield of faith:
    list: Prayers of Sigmar
    source: Rulebook p. 41
    notes: >-
      No spell touches him. It is gone on a 1 or 2, rolled as each of his turns begins.
    difficulty: 6
    prayer: true
    until: it fades
    rules: [{trait: immune to spells}]
  healing hand:
    list: Prayers of Sigmar
    source: Rulebook p. 41
    notes: >-
      One friend has all his Wounds back, and every friend in range who is down gets up at once.
      Those whom it raises strike at their usual value.
    difficulty: 5
    prayer: true
    range: 2
    affects: friend
    does: [heal, rouse]
  armour of righteousness:
    list: Prayers of Sigmar
    source: Rulebook p. 41
    notes: >-
      A save of 2+ stands in for his own, and he causes fear.
    difficulty: 9
    prayer: true
    until: next shooting phase
    rules: [{stat: armour, set: 2}, {grant: fear}]
  lifestealer:
    list: Necromancy
    source: Rulebook p. 42
    notes: >-
      The target loses a Wound with no save, and the caster gains one, even beyond his own W.
    difficulty: 10
    range: 6
    affects: anybody
    spares: [undead, possessed]
    does: drain
  re-animation:
    list: Necromancy
    source: Rulebook p. 42
    notes: >-
      A zombie comes back beside the caster, if one has fallen in this turn or the last.
    difficulty: 5
    range: 6
    affects: friend
    only: [zombie, zombies]
    does: raise
  death vision:
    list: Necromancy
    source: Rulebook p. 42
    notes: >-
      He causes fear for the rest of the battle.
    difficulty: 6
    rules: [{grant: fear}]
  spell of doom:
    list: Necromancy
    source: Rulebook p. 42
    notes: >-
      The target rolls for an injury, whatever Wounds he has left.
    difficulty: 9
    range: 12
    affects: enemy
    test: S
    does: injure
  call of vanhel:
    list: Necromancy
    source: Rulebook p. 42
    notes: >-
      A zombie or dire wolf moves his M again, and counts as charging if that reaches an enemy.
    difficulty: 6
    range: 6
    affects: friend
    only: [zombie, zombies, dire wolf, dire wolves]
    does: march
  vision of torment:
    list: Chaos Rituals
    source: Rulebook p. 43
    notes: >-
      The target is stunned.
    difficulty: 10
    range: 6
    affects: nearest enemy
    does: stun
  eye of god:
    list: Chaos Rituals
    source: Rulebook p. 43
    notes: >-
      On a 1 the target is out of action. On 2 to 5 he gains a point of the characteristic named
      after `for`, or else of T. On a 6 he gains one of each, W too.
    difficulty: 7
    range: 6
    affects: anybody
    once: true
    does: boon
    rules:
      - {grant: boon of M}
      - {grant: boon of WS}
      - {grant: boon of BS}
      - {grant: boon of S}
      - {grant: boon of T}
      - {grant: boon of I}
      - {grant: boon of A}
      - {grant: boon of Ld}
  dark blood:
    list: Chaos Rituals
    source: Rulebook p. 43
    notes: >-
      The caster then rolls for an injury himself, which at worst stuns him.
    difficulty: 8
    range: 8
    affects: first in path
    hits: D3
    strength: 5
    does: recoil
  lure of chaos:
    list: Chaos Rituals
    source: Rulebook p. 43
    notes: >-
      If the caster's D6 + Ld beats the target's, the target stops fighting his enemies. Until he
      passes a Leadership test as his turn begins, he goes for his own side. He then charges the
      nearest of them, shoots one or runs at one, and they part as the turn ends. With real
      miniatures the caster's player chooses, and with no table he only stops fighting.
    difficulty: 9
    range: 12
    affects: nearest enemy
    does: lure
    until: passed leadership
    rules: [{trait: lured}, {trait: cannot strike, if: not riled}]
  wings of darkness:
    list: Chaos Rituals
    source: Rulebook p. 43
    notes: >-
      He flies anywhere in range, and counts as charging if he lands against an enemy.
    difficulty: 7
    range: 12
    affects: caster
    does: fly
  word of pain:
    list: Chaos Rituals
    source: Rulebook p. 43
    notes: >-
      It spares neither friend nor foe.
    difficulty: 7
    range: 3
    affects: all others
    strength: 3
    no save: true
  fires of u'zhul:
    list: Lesser Magic
    source: Rulebook p. 44
    notes: >-
      A fireball, which a friend in the way will stop.
    difficulty: 7
    range: 18
    affects: first in path
    strength: 4
  flight of zimmeran:
    list: Lesser Magic
    source: Rulebook p. 44
    notes: >-
      He flies anywhere in range, and counts as charging if he lands against an enemy.
    difficulty: 7
    range: 12
    affects: caster
    does: fly
  dread of aramar:
    list: Lesser Magic
    source: Rulebook p. 44
    notes: >-
      The target flees 2D6" from the caster, and on until he rallies. The Undead and the fearless do
      not.
    difficulty: 7
    range: 12
    affects: enemy
    spares: undead
    test: fear
    does: flee
  silver arrows of arha:
    list: Lesser Magic
    source: Rulebook p. 44
    notes: >-
      Each arrow hits on his BS, with nothing for moving, range or cover. It cannot be cast in
      melee.
    difficulty: 7
    range: 24
    affects: enemy in sight
    not: in melee
    hits: D6+2
    strength: 3
    rolls to hit: true
  luck of shemtek:
    list: Lesser Magic
    source: Rulebook p. 44
    notes: >-
      He rolls each failure again.
    difficulty: 6
    until: next turn
    rules: [{roll: any, reroll: failed}]
  sword of rezhebel:
    list: Lesser Magic
    source: Rulebook p. 44
    notes: >-
      He tests his Leadership as each of his turns begins, to keep it.
    difficulty: 8
    until: failed leadership
    rules: [+1 A, +2 strength if melee, +2 WS]
  warpfire:
    list: Magic of the Horned Rat
    source: Rulebook p. 45
    notes: >-
      The splash catches friends too, and the caster.
    difficulty: 8
    range: 8
    affects: first in path
    hits: D3
    strength: 4
    splash: 2
    splash strength: 3
  children of the horned rat:
    list: Magic of the Horned Rat
    source: Rulebook p. 45
    notes: >-
      They appear within 6" of him, on a table, and are gone after the battle. They count for
      nothing in a rout test. A sorcerer who joins in mid-battle brings none.
    difficulty: 0
    summons: Giant Rat
  gnawdoom:
    list: Magic of the Horned Rat
    source: Rulebook p. 45
    notes: >-
      A swarm of small bites.
    difficulty: 7
    range: 8
    affects: anybody
    hits: 2D6
    strength: 1
  black fury:
    list: Magic of the Horned Rat
    source: Rulebook p. 45
    notes: >-
      Unless he is in melee already, he may charge an enemy in range, past any obstacle or
      interceptor.
    difficulty: 8
    range: 12
    affects: caster
    does: charge
    lasts: 1
    rules: [+2 attacks, +1 strength if melee]
  eye of the warp:
    list: Magic of the Horned Rat
    source: Rulebook p. 45
    notes: >-
      Each standing enemy in melee with him who fails takes the hit, and then flees.
    difficulty: 8
    affects: all enemies
    test: Ld
    strength: 3
    does: flee
  sorcerer's curse:
    list: Magic of the Horned Rat
    source: Rulebook p. 45
    notes: >-
      The target rolls his hits and saves again, in this turn and his own next one.
    difficulty: 6
    range: 12
    affects: enemy
    until: next turn
    rules: [{roll: hit, reroll: passed}, {roll: save, reroll: passed}]
  led'z go:
    list: Waaagh! Magic
    source: Annual 2002, as BSData gives it
    notes: >-
      While he stands, orcs and goblins near him strike first, whatever they wield. One who has just
      stood up still strikes last.
    difficulty: 9
    until: down
    rules:
      - {trait: strike first, aura: him and friends within 4, while: standing, if: is orc or goblin}
      - {without: strike last, aura: him and friends within 4, while: standing, if: is orc or goblin}
  oi! gerroff!:
    list: Waaagh! Magic
    source: Annual 2002, as BSData gives it
    notes: >-
      The target is thrown D6" straight back, and over any edge. A collision is a hit of S3 on him
      and on whomever he meets.
    difficulty: 7
    range: 8
    affects: enemy
    not: at one in melee
    does: push
  zzap!:
    list: Waaagh! Magic
    source: Annual 2002, as BSData gives it
    notes: >-
      A green bolt from his forehead.
    difficulty: 9
    range: 12
    affects: nearest enemy
    hits: D3
    strength: 4
    no save: true
  fooled ya!:
    list: Waaagh! Magic
    source: Annual 2002, as BSData gives it
    notes: >-
      He cannot be charged, and steps 4" out of any melee.
    difficulty: 6
    does: slip away
    until: next turn
    rules: [{trait: cannot be charged}]
  clubba:
    list: Waaagh! Magic
    source: Annual 2002, as BSData gives it
    notes: >-
      His blows are those of a great club.
    difficulty: 7
    until: wounded
    rules: [+2 strength if melee, +1 attacks, {grant: stuns, if: melee}]
  fire of gork:
    list: Waaagh! Magic
    source: Annual 2002, as BSData gives it
    notes: >-
      Name the second nearest enemy too, and each takes D3 of the hits.
    difficulty: 8
    range: 12
    affects: nearest enemy
    hits: 2D3
    strength: 3
    splits: true
  daemonic vigour:
    list: Nurgle Rituals
    source: Empire in Flames p. 65
    notes: >-
      The aura of daemons near him saves on 4+.
    difficulty: 8
    until: next turn
    rules:
      - roll: save
        add: +1
        aura: friends within 8
        if: [has daemonic aura, not spell, weapon is not magical, enemy is not daemonic aura]
  buboes:
    list: Nurgle Rituals
    source: Empire in Flames p. 65
    notes: >-
      The target loses a Wound, with no save.
    difficulty: 7
    range: 8
    affects: enemy
    test: T
    does: wound
  stench of nurgle:
    list: Nurgle Rituals
    source: Empire in Flames p. 65
    notes: >-
      Each living enemy who fails has an attack fewer, until his own turn.
    difficulty: 8
    range: 6
    affects: all enemies
    spares: [undead, daemon]
    test: T
    lasts: 1
    rules: [-1 attacks]
  pestilence:
    list: Nurgle Rituals
    source: Empire in Flames p. 65
    notes: >-
      A wave of disease.
    difficulty: 10
    range: 12
    affects: all enemies
    strength: 3
    no save: true
  scabrous hide:
    list: Nurgle Rituals
    source: Empire in Flames p. 65
    notes: >-
      A save of 2+ stands in for his own.
    difficulty: 8
    until: next shooting phase
    rules: [{stat: armour, set: 2}]
  ritual of nurgle's rot:
    list: Nurgle Rituals
    source: Empire in Flames p. 65
    notes: >-
      Each living enemy in melee with him who fails catches the Rot, which harms him only between
      battles.
    difficulty: 9
    affects: all enemies
    spares: [undead, daemon, possessed]
    test: T
    tags: [rotting]
  stag's leap:
    list: Prayers of Taal
    source: Annual 2002, as BSData gives it
    notes: >-
      He leaps anywhere in range, and counts as charging if he lands against an enemy.
    difficulty: 7
    prayer: true
    range: 9
    affects: caster
    does: fly
    lasts: 1
    rules:
      - {stat: strength, add: +1, if: [melee, charging]}
  blessed ale:
    list: Prayers of Taal
    source: Annual 2002, as BSData gives it
    notes: >-
      One friend has all his Wounds back, and the fumes slow the living enemies nearby.
    difficulty: 5
    prayer: true
    range: 2
    affects: friend
    does: heal
    on caster: true
    lasts: 1
    rules:
      - {stat: attacks, add: -1, aura: enemies within 2, if: is not undead or possessed}
  bear's paw:
    list: Prayers of Taal
    source: Annual 2002, as BSData gives it
    notes: >-
      He or a friend has the strength of a bear.
    difficulty: 7
    prayer: true
    range: 6
    affects: friend
    until: next turn
    rules: [+2 S]
  earthshudder:
    list: Prayers of Taal
    source: Annual 2002, as BSData gives it
    notes: >-
      It brings down a building within 4". The GM applies its hits of S3 and its falls.
    difficulty: 9
    prayer: true
    leaves out: the building's collapse
  tanglefoot:
    list: Prayers of Taal
    source: Annual 2002, as BSData gives it
    notes: >-
      Everybody in range but a Jaeger moves at half rate.
    difficulty: 8
    prayer: true
    range: 12
    affects: all
    spares: [jaeger, jaegers]
    until: next shooting phase
    rules: [{trait: half move}]
  summon squirrels:
    list: Prayers of Taal
    source: Annual 2002, as BSData gives it
    notes: >-
      They get inside any armour.
    difficulty: 7
    prayer: true
    range: 12
    affects: enemy
    hits: 2D6
    strength: 1
    no save: true
skills:
  wizard: {source: Rulebook p. 40, notes: "He casts the spells that are listed for him, but not in armour."}
  priest: {source: Rulebook p. 41, notes: "He says the prayers that are listed for him, in any armour."}
effects:
  boon of M: {source: Rulebook p. 43, rules: [+1 M]}
  boon of WS: {source: Rulebook p. 43, rules: [+1 WS]}
  boon of BS: {source: Rulebook p. 43, rules: [+1 BS]}
  boon of S: {source: Rulebook p. 43, rules: [+1 S]}
  boon of T: {source: Rulebook p. 43, rules: [+1 T]}
  boon of I: {source: Rulebook p. 43, rules: [+1 I]}
  boon of A: {source: Rulebook p. 43, rules: [+1 A]}
  boon of Ld: {source: Rulebook p. 43, rules: [+1 Ld]}
no effect:
  spell of awakening: {list: Necromancy, source: Rulebook p. 42, notes: It is cast after a battle.}
  awakening: another name for it
spellings:
  spell: wizard
  spells: wizard
  spellcaster: wizard
  caster: wizard
  mage: wizard
  magic: wizard
  magicuser: wizard
  sorcerer: wizard
  warlock: wizard
  lessermagic: wizard
  lessermagicspells: wizard
  hedgemagic: wizard
  necromancy: wizard
  necromancyspells: wizard
  necromanticmagic: wizard
  chaosrituals: wizard
  chaosritual: wizard
  chaosmagic: wizard
  magicofthehornedrat: wizard
  hornedratmagic: wizard
  hornedrat: wizard
  skavenmagic: wizard
  waaaghmagic: wizard
  waaghmagic: wizard
  waaaaghmagic: wizard
  waaaghspells: wizard
  orcmagic: wizard
  nurglerituals: wizard
  nurgleritual: wizard
  ritualsofnurgle: wizard
  nurglemagic: wizard
  sorcier: wizard
  sort: wizard
  sorts: wizard
  magie: wizard
  magiemineure: wizard
  necromancie: wizard
  rituelsduchaos: wizard
  magieduratcornu: wizard
  magiewaaagh: wizard
  rituelsdenurgle: wizard
  prayer: priest
  prayers: priest
  priestess: priest
  prayersofsigmar: priest
  prayerofsigmar: priest
  sigmarprayers: priest
  prayersoftaal: priest
  pretre: priest
  priere: priest
  prieres: priest
  prieresdesigmar: priest
  prieresdetaal: priest
  thehammerofsigmar: hammer of sigmar
  sigmarshammer: hammer of sigmar
  marteaudesigmar: hammer of sigmar
  lemarteaudesigmar: hammer of sigmar
  heartofsteel: hearts of steel
  coeursdacier: hearts of steel
  soulsfire: soulfire
  feudelame: soulfire
  bouclierdelafoi: shield of faith
  bouclierdefoi: shield of faith
  healinghands: healing hand
  impositiondesmains: healing hand
  armorofrighteousness: armour of righteousness
  armuredujuste: armour of righteousness
  lifesteal: lifestealer
  voleurdevie: lifestealer
  draindevie: lifestealer
  reanimate: re-animation
  reanimatiom: re-animation
  visionfuneste: death vision
  visiondemort: death vision
  callofvanhal: call of vanhel
  vanhelscall: call of vanhel
  appeldevanhel: call of vanhel
  visionsoftorment: vision of torment
  eyeofthegods: eye of god
  eyeofgods: eye of god
  eyeofthegod: eye of god
  oeildivin: eye of god
  sangmaudit: dark blood
  ailesdestenebres: wings of darkness
  wordsofpain: word of pain
  motdesouffrance: word of pain
  fireofuzhul: fires of u'zhul
  firesofuzuhl: fires of u'zhul
  flamesofuzhul: fires of u'zhul
  flammesdeuzhul: fires of u'zhul
  flightofzimmerman: flight of zimmeran
  voldezimmeran: flight of zimmeran
  frayeurdaramar: dread of aramar
  silverarrows: silver arrows of arha
  silverarrowofarha: silver arrows of arha
  flechesargenteesdarha: silver arrows of arha
  chancedeshemtek: luck of shemtek
  lamederezhebel: sword of rezhebel
  malefeu: warpfire
  childrenofhornedrat: children of the horned rat
  fureurnoire: black fury
  eyeofwarp: eye of the warp
  oeilduwarp: eye of the warp
  sorcerorscurse: sorcerer's curse
  maledictiondusorcier: sorcerer's curse
  letsgo: led'z go
  letzgo: led'z go
  ledsgo: led'z go
  oigeroff: oi! gerroff!
  oigetoff: oi! gerroff!
  gerroff: oi! gerroff!
  zzzap: zzap!
  zzapp: zzap!
  fooledyou: fooled ya!
  fireofgorc: fire of gork
  firesofgork: fire of gork
  daemonicvigor: daemonic vigour
  demonicvigour: daemonic vigour
  demonicvigor: daemonic vigour
