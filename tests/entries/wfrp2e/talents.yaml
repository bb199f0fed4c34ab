- entry: strike mighty blow
  red: {profile: WS40 BS40 S30 T30 Ag30 W9, initiative: 40, weapons: [sword], talents: [strike mighty blow]}
  blue: {profile: WS40 S30 T30 Ag30 W30, initiative: 31}
  play: ["attack Blue | 40,5"]
  told: ["Blue takes 6 damage"]
- entry: mighty shot
  red: {profile: WS40 BS40 S30 T30 Ag30 W9, initiative: 40, weapons: [bow], talents: [mighty shot]}
  blue: {profile: WS40 S30 T30 Ag30 W30, initiative: 31}
  scenario: {distance: 20}
  play: ["attack Blue | 40,5"]
  told: ["Blue takes 6 damage"]
- entry: mighty missile
  red: {profile: WS40 BS40 S30 T30 Ag30 W9 Mag1, initiative: 40, spells: [magic dart], talents: [mighty missile]}
  blue: {profile: WS40 S30 T30 Ag30 W30, initiative: 31}
  play: ["cast magic dart at Blue | 6,60,5"]
  told: ["Blue takes 6 damage"]
- entry: strike to injure
  red: {profile: WS40 BS40 S30 T30 Ag30 W9, initiative: 40, weapons: [sword], talents: [strike to injure]}
  blue: {profile: WS40 S30 T30 Ag30 W30, initiative: 31, wounds: 4, criticals: out}
  play: ["attack Blue | 40,5"]
  told: ["a +2 critical hit"]
- entry: strike to stun
  red: {profile: WS40 BS40 S30 T30 Ag30 W9, initiative: 40, weapons: [sword], talents: [strike to stun]}
  blue: {profile: WS40 S30 T30 Ag30 W30, initiative: 31}
  play: ["attack Blue to stun | 40,30,31,4"]
  told: ["stunned for 4 rounds"]
- entry: disarm
  red: {profile: WS40 BS40 S30 T30 Ag30 W9, initiative: 40, weapons: [sword], talents: [disarm]}
  blue: {profile: WS40 S30 T30 Ag30 W30, initiative: 31, weapons: [axe]}
  play: ["attack Blue to disarm | 40,30,31"]
  told: ["Red disarms Blue"]
- entry: lightning parry
  red: {profile: WS40 BS40 S30 T30 Ag30 W9 A2, initiative: 40, weapons: [sword], talents: [lightning parry]}
  blue: {profile: WS40 S30 T30 Ag30 W30, initiative: 31}
  play: ["swift attack Blue with lightning parry | 41"]
  told: ["Red misses Blue"]
- entry: ambidextrous
  red: {profile: WS40 BS40 S30 T30 Ag30 W9, initiative: 40, weapons: [sword, dagger], talents: [ambidextrous]}
  blue: {profile: WS40 S30 T30 Ag30 W30, initiative: 31}
  play: ["attack Blue with dagger | 40,5"]
  told: ["Red hits Blue"]
- entry: quick draw
  red: {profile: WS40 BS40 S30 T30 Ag30 W9, initiative: 40, weapons: [sword, spear], wield: [sword], talents: [quick draw]}
  blue: {profile: WS40 S30 T30 Ag30 W30, initiative: 31}
  play: ["ready spear; aim; attack Blue | 51"]
  told: ["Red misses Blue"]
- entry: swashbuckler
  red: {profile: WS40 BS40 S30 T30 Ag30 W9, initiative: 40, weapons: [sword], talents: [swashbuckler]}
  blue: {profile: WS40 S30 T30 Ag30 W30, initiative: 31}
  play: ["jump down 3 | 30", "attack Blue | 41"]
  told: ["Red misses Blue"]
- entry: sure shot
  red: {profile: WS40 BS40 S30 T30 Ag30 W9, initiative: 40, weapons: [bow], talents: [sure shot]}
  blue: {profile: WS40 S30 T30 Ag30 W30, initiative: 31, armour: 2}
  scenario: {distance: 20}
  play: ["attack Blue | 40,5"]
  told: ["Blue takes 4 damage"]
- entry: sharpshooter
  red: {profile: WS40 BS40 S30 T30 Ag30 W9, initiative: 40, weapons: [bow], talents: [sharpshooter]}
  blue: {profile: WS40 S30 T30 Ag30 W30, initiative: 31}
  scenario: {distance: 20}
  play: ["aim; attack Blue | 60,5"]
  told: ["Red hits Blue"]
- entry: rapid reload
  red: {profile: WS40 BS40 S30 T30 Ag30 W9 A2, initiative: 40, weapons: [bow], talents: [rapid reload]}
  blue: {profile: WS40 S30 T30 Ag30 W30, initiative: 31}
  scenario: {distance: 20}
  play: ["swift attack Blue | 41,42"]
  told: ["Red misses Blue", "Red misses Blue"]
- entry: street fighting
  red: {profile: WS40 BS40 S30 T30 Ag30 W9, initiative: 40, talents: [street fighting]}
  blue: {profile: WS40 S30 T30 Ag30 W30, initiative: 31}
  play: ["attack Blue | 50,9"]
  told: ["Blue takes 6 damage"]
- entry: frenzy
  red: {profile: WS40 BS40 S30 T30 Ag30 W9, initiative: 40, weapons: [sword], talents: [frenzy]}
  blue: {profile: WS40 S30 T30 Ag30 W30, initiative: 31}
  play: ["frenzy"]
  told: ["works up a frenzy"]
- entry: frightening
  red: {profile: WS40 BS40 S30 T30 Ag30 W9, initiative: 40, weapons: [sword], talents: [frightening]}
  blue: {profile: WS40 S30 T30 Ag30 W30, initiative: 31}
  play: ["end | 31"]
  told: ["Blue is frozen with fear of Red"]
- entry: fearless
  red: {profile: WS40 BS40 S30 T30 Ag30 W9, initiative: 40, weapons: [sword], talents: [fearless]}
  blue: {profile: WS40 S30 T30 Ag30 W30, initiative: 31, talents: [frightening]}
  play: ["attack Blue | 41"]
  told: ["Red misses Blue"]
- entry: undead
  red: {profile: WS40 BS40 S30 T30 Ag30 W9, initiative: 40, weapons: [sword], talents: [undead]}
  blue: {profile: WS40 S30 T30 Ag30 W30, initiative: 31, talents: [frightening]}
  play: ["attack Blue | 41"]
  told: ["Red misses Blue"]
- entry: sturdy
  red: {profile: WS40 BS40 S30 T30 Ag30 W9, initiative: 40, weapons: [sword], armour: [breastplate], at: A1, talents: [sturdy]}
  blue: {profile: WS40 S30 T30 Ag30 W30, initiative: 31, at: H1}
  scenario: {map: [........]}
  play: ["move E1"]
  told: ["Red moves to E1"]
- entry: terrifying
  red: {profile: WS40 BS40 S30 T30 Ag30 W9, initiative: 40, talents: [terrifying]}
  blue: {profile: WS40 S30 T30 Ag30 W30, initiative: 31}
  play: ["end | 31"]
  told: ["Blue is terrified of Red"]
- entry: unsettling
  red: {profile: WS40 BS40 S30 T30 Ag30 W9, initiative: 40, talents: [unsettling]}
  blue: {profile: WS40 S30 T30 Ag30 W30, initiative: 31}
  play: ["end | 31"]
  told: ["Blue is unsettled by Red"]
- entry: surgery
  red: {profile: WS40 BS40 S30 T30 Ag30 W9, initiative: 40, wounds: 1, skills: [heal], talents: [surgery]}
  blue: {profile: WS40 S30 T30 Ag30 W30, initiative: 31}
  play: ["use heal | 40"]
  told: ["Red regains 2 Wounds"]
- entry: wrestling
  red: {profile: WS40 BS40 S30 T30 Ag30 W9, initiative: 40, talents: [wrestling]}
  blue: {profile: WS40 S30 T30 Ag30 W30, initiative: 31}
  play: ["grapple Blue | 50,31"]
  told: ["Blue is grappled by Red"]
- entry: aethyric attunement
  red: {profile: WS40 BS40 S30 T30 Ag30 W9 Mag1, initiative: 40, skills: [channelling], spells: [magic dart], talents: [aethyric attunement]}
  blue: {profile: WS40 S30 T30 Ag30 W30, initiative: 31}
  play: ["cast magic dart at Blue channelled | 40,2"]
  told: ["Red passes the channelling test"]
- entry: armoured casting
  red: {profile: WS40 BS40 S30 T30 Ag30 W9 Mag1, initiative: 40, armour: [mail shirt], spells: [bless], talents: [armoured casting]}
  blue: {profile: WS40 S30 T30 Ag30 W30, initiative: 31}
  scenario: {define: {spells: {bless: {casting number: 5, tags: [divine]}}}}
  play: ["cast bless | 5"]
  told: ["The spell works"]
- entry: stout-hearted
  red: {profile: WS40 S30 T30 Ag30 W9, initiative: 40, talents: [frightening]}
  blue: {profile: WS40 S30 T30 Ag30 W30, initiative: 31, talents: [stout-hearted]}
  play: ["end | 40"]
  told: ["Blue masters the fear of Red"]
- entry: daemonic aura
  red: {profile: WS40 S30 T30 Ag30 W9, initiative: 40, weapons: [sword]}
  blue: {profile: WS40 S30 T30 Ag30 W30, initiative: 31, talents: [daemonic aura]}
  play: ["attack Blue | 1,9"]
  told: ["Blue takes 7 damage"]
- entry: ethereal
  red: {profile: WS40 S30 T30 Ag30 W9, initiative: 40, weapons: [sword]}
  blue: {profile: WS40 S30 T30 Ag30 W30, initiative: 31, talents: [ethereal]}
  play: ["attack Blue | 1"]
  told: ["Blue is saved by ethereal"]
- entry: dark magic
  red: {profile: WS40 S30 T30 Ag30 W9 Mag2, initiative: 40, spells: [sounds], talents: [dark magic]}
  blue: {profile: WS40 S30 T30 Ag30 W30, initiative: 31}
  play: ["cast sounds with dark magic | 6,6,6,5"]
  told: ["casting roll of 12", "major Curse"]
- entry: hedge magic
  red: {profile: WS40 S30 T30 Ag30 W9 Mag1, initiative: 40, spells: [gust], talents: [hedge magic]}
  blue: {profile: WS40 S30 T30 Ag30 W30, initiative: 31}
  play: ["cast gust | 6,6,5"]
  told: ["casting roll of 6", "minor Curse"]
- entry: fast hands
  red: {profile: WS40 S30 T30 Ag30 W9 Mag1, initiative: 40, spells: [shock], talents: [fast hands]}
  blue: {profile: WS40 S30 T30 Ag30 W30, initiative: 31}
  play: ["cast shock | 6,61"]
  told: ["needs 60 or less"]
- entry: flee!
  red: {profile: WS40 S30 T30 Ag30 W9, initiative: 40, talents: [flee!]}
  blue: {profile: WS40 S30 T30 Ag30 W30, initiative: 31}
  scenario: {map: mind}
  play: ["run away"]
  told: ["Red runs 30 yards away"]
- entry: grudge-born fury
  red: {profile: WS40 S30 T30 Ag30 W9, initiative: 40, weapons: [axe], talents: [grudge-born fury]}
  blue: [{name: Night Goblin, profile: WS40 S30 T30 Ag30 W30, initiative: 31}]
  play: ["attack | 99"]
  told: ["needs 45 or less"]
- entry: luck
  red: {profile: WS40 S30 T30 Ag30 W9 FP2, initiative: 40, talents: [luck]}
  blue: {profile: WS40 S30 T30 Ag30 W30, initiative: 31}
  play: ["fortune half action"]
  told: ["has 2 left"]
- entry: master gunner
  red: {profile: WS40 S30 T30 Ag30 W9, initiative: 40, weapons: [pistol], talents: [master gunner]}
  blue: {profile: WS40 S30 T30 Ag30 W30, initiative: 31}
  play: ["attack Blue | 90", "reload"]
  told: ["needs 2 more half actions"]
- entry: resistance to magic
  red: {profile: WS40 S30 T30 Ag30 W9 Mag1, initiative: 40, spells: [drop]}
  blue: {profile: WS40 S30 T30 Ag30 W30, initiative: 31, talents: [resistance to magic]}
  play: ["cast drop | 6,40"]
  told: ["Blue resists drop"]
- entry: resistance to chaos
  red: {profile: WS40 S30 T30 Ag30 W9 Mag1, initiative: 40, spells: [drop]}
  blue: {profile: WS40 S30 T30 Ag30 W30, initiative: 31, talents: [resistance to chaos]}
  play: ["cast drop | 6,40"]
  told: ["Blue resists drop"]
- entry: contortionist
  red: {profile: WS40 S30 T30 Ag30 W9, initiative: 40, conditions: [entangled], talents: [contortionist]}
  blue: {profile: WS40 S30 T30 Ag30 W30, initiative: 31}
  play: ["break free | 50"]
  told: ["Red breaks free"]
- entry: scales
  named: scales (2)
  red: {profile: WS40 S30 T30 Ag30 W9, initiative: 40, weapons: [sword]}
  blue: {profile: WS40 S30 T30 Ag30 W30, initiative: 31, armour: [light armour], talents: [scales (2)]}
  play: ["attack Blue | 1,9"]
  told: ["Blue takes 6 damage"]
- entry: sixth sense
  red: {profile: WS40 S30 T30 Ag30 W9, initiative: 40, surprised: true, talents: [sixth sense]}
  blue: {profile: WS40 S30 T30 Ag30 W30, initiative: 31}
  play: ["30"]
  told: ["Red senses the danger"]
- entry: unstoppable blows
  red: {profile: WS40 S30 T30 Ag30 W9, initiative: 40, weapons: [sword], talents: [unstoppable blows]}
  blue: {profile: WS40 S30 T30 Ag30 W30, initiative: 31, weapons: [sword, dagger]}
  play: ["attack Blue; parry | 1,10"]
  told: ["needs 10 or less"]
- entry: will of iron
  red: {profile: WS40 S30 T30 Ag30 W9, initiative: 40, talents: [will of iron]}
  blue: {profile: WS40 S30 T30 Ag30 W30, initiative: 31, talents: [terrifying, unsettling]}
  play: ["aim"]
  told: ["Red aims"]
- entry: regeneration
  red: {profile: WS40 S30 T30 Ag30 W9, initiative: 40, wounds: 2, talents: [regeneration]}
  blue: {profile: WS40 S30 T30 Ag30 W30, initiative: 31}
  play: ["4"]
  told: ["Red regains 4 Wounds"]
