- entry: "hammer of sigmar"
  red: {spells: ["hammer of sigmar"], weapons: [hand weapon], armour: [heavy armour]}
  blue: {profile: A0 W5}
  play: ['Red: cast "hammer of sigmar" | 3,4,4,2', "next | 4,2"]
  told: ["Red casts hammer of sigmar", "S5 against T3", "loses 2 Wounds", "The effect of hammer of sigmar on Red ends"]
- entry: "hearts of steel"
  red: [{name: Red, spells: ["hearts of steel"], weapons: [hand weapon]}, {name: Pal}]
  blue: {skills: [fear]}
  scenario: {table: physical}
  play: ['next; Red: cast "hearts of steel" | 4,4', "Blue: charge Pal"]
  told: ["Blue is now in melee with Pal"]
  not told: ["d6 against fear"]
- entry: "soulfire"
  red: {spells: ["soulfire"], weapons: [hand weapon]}
  blue: [{name: Orc, profile: A0}, {name: Bones, profile: A0, skills: [undead], armour: [gromril armour]}]
  play: ['Red: cast "soulfire" | 4,5,3,2,5']
  told: ["Orc takes 1 hit of Strength 3", "Bones takes 1 hit of Strength 5", "Bones is out of action"]
- entry: "shield of faith"
  red: {spells: ["shield of faith"], weapons: [hand weapon]}
  blue: {profile: A0, spells: ["zzap!"]}
  play: ['Red: cast "shield of faith" | 3,3,1', "Blue: cast zzap at Red | 6,6,1,2"]
  told: ["Red resists zzap!", "The effect of shield of faith on Red ends"]
- entry: "shield of faith"
  red: {spells: ["shield of faith"], weapons: [hand weapon]}
  blue: {profile: A0, spells: ["zzap!"]}
  play: ['Red: cast "shield of faith" | 3,3,1', "Blue: cast zzap at Red | 6,6,1,3"]
  told: ["Red resists zzap!", "shield of faith on Red holds"]
- entry: "healing hand"
  red: [{name: Red, spells: ["healing hand"], weapons: [hand weapon]}, {name: Pal, profile: W3, wounds: 1, status: stunned}]
  blue: {profile: A0}
  play: ['Red: cast "healing hand" at Pal | 2,3']
  told: ["Pal has all of the lost Wounds back", "Pal is back on his feet"]
- entry: "armour of righteousness"
  red: {spells: ["armour of righteousness"], weapons: [hand weapon]}
  blue: {weapons: [hand weapon]}
  play: ['Red: cast "armour of righteousness" | 4,5,1,4,4,2']
  told: ["Red makes the armour save"]
- entry: "lifestealer"
  red: {spells: ["lifestealer"], weapons: [hand weapon]}
  blue: {profile: A0 W2, armour: [gromril armour]}
  play: ['Red: cast "lifestealer" at Blue | 5,5']
  told: ["Blue loses 1 Wound", "Red gains a Wound, and has 2"]
- entry: "re-animation"
  red: [{name: Red, spells: ["re-animation"], weapons: [hand weapon], profile: A0}, {name: Zed, profile: A0, tags: [zombie]}]
  blue: {profile: I9, weapons: [hand weapon]}
  play: ["Blue: attack Red | 1", "Blue: attack Zed | 4,4,6", 'Red: cast "re-animation" at Zed | 2,3']
  told: ["Zed is out of action", "Zed rises again"]
- entry: "death vision"
  red: {spells: ["death vision"], weapons: [hand weapon]}
  scenario: {table: physical}
  play: ['next; Red: cast "death vision" | 3,3', "Blue: charge Red | 6,6"]
  told: ["Blue dares not charge Red"]
- entry: "spell of doom"
  red: {spells: ["spell of doom"], weapons: [hand weapon]}
  blue: {profile: A0 W3}
  play: ['Red: cast "spell of doom" at Blue | 4,5,4,5']
  told: ["Blue fails to resist spell of doom", "Blue is out of action"]
- entry: "call of vanhel"
  red: [{name: Red, spells: ["call of vanhel"], weapons: [hand weapon], at: [10, 10]}, {name: Zed, tags: [zombie], at: [10, 13]}]
  blue: {at: [10, 17]}
  scenario: {table: {size: [48, 48]}}
  play: ['next; Red: cast "call of vanhel" at Zed, Blue | 3,3']
  told: ["Zed charges Blue", "Zed is now in melee with Blue"]
- entry: "vision of torment"
  red: {spells: ["vision of torment"], weapons: [hand weapon], profile: A0}
  blue: {profile: A0}
  play: ['Red: cast "vision of torment" at Blue | 5,5']
  told: ["Blue is stunned"]
- entry: "eye of god"
  red: {spells: ["eye of god"], weapons: [hand weapon]}
  blue: {profile: A0}
  play: ['Red: cast "eye of god" at Red for WS | 3,4,3,3']
  told: ["finds favour", "boon of WS", "WS4 against WS3"]
- entry: "eye of god"
  red: {spells: ["eye of god"], weapons: [hand weapon]}
  blue: {profile: A0}
  play: ['Red: cast "eye of god" at Blue | 3,4,1']
  told: ["meets the wrath of the gods", "Blue is out of action"]
- entry: "eye of god"
  red: {spells: ["eye of god"], weapons: [hand weapon]}
  blue: {profile: A0}
  play: ['Red: cast "eye of god" at Red | 3,4,6,1,1,1,1']
  told: ["gains a Wound", "Round 3", "Red makes 2 attacks"]
- entry: "dark blood"
  red: {spells: ["dark blood"], weapons: [hand weapon]}
  blue: {profile: A0 W3}
  play: ['Red: cast "dark blood" at Blue | 4,4,2,6,1,6']
  told: ["2 hits of Strength 5", "Red is stunned"]
  not told: ["Critical"]
- entry: "lure of chaos"
  red: {spells: ["lure of chaos"], weapons: [hand weapon], profile: A0}
  blue: {weapons: [hand weapon], profile: I9}
  play: ['Red: cast "lure of chaos" at Blue | 4,5,4,3', "6,6", "next", "1,1"]
  told: ["Blue fails to resist lure of chaos", "on Blue holds", "on Blue ends"]
- entry: "lure of chaos"
  red: {spells: ["lure of chaos"], at: [10, 10]}
  blue: [{name: Blue, weapons: [hand weapon], at: [10, 20]}, {name: Pal, profile: A0, at: [10, 26]}]
  scenario: {table: {size: [48, 48]}}
  play: ['next; Red: cast "lure of chaos" at Blue | 4,5,4,3', "6,6", "1"]
  told: ["Blue is lured", "Blue charges Pal", "Blue misses Pal", "Blue and Pal"]
- entry: "wings of darkness"
  red: {spells: ["wings of darkness"], weapons: [hand weapon], at: [10, 10]}
  blue: {at: [10, 22]}
  scenario: {table: {size: [48, 48]}}
  play: ['next; Red: cast "wings of darkness" at Blue | 3,4']
  told: ["Red is now in melee with Blue"]
- entry: "word of pain"
  red: [{name: Red, spells: ["word of pain"], weapons: [hand weapon]}, {name: Pal}]
  blue: {profile: A0, armour: [gromril armour]}
  play: ['Red: cast "word of pain" | 3,4,1,4,5']
  told: ["Pal takes 1 hit of Strength 3", "Blue is out of action"]
- entry: "fires of u'zhul"
  red: [{name: Red, spells: ["fires of u'zhul"], weapons: [hand weapon], at: [10, 10]}, {name: Pal, at: [10.2, 15]}]
  blue: {at: [10, 25]}
  scenario: {table: {size: [48, 48]}}
  play: ['next; Red: cast "fires of u''zhul" at Blue | 3,4,3,5']
  told: ["Pal is the first in its path", "Strength 4", "Pal is out of action"]
- entry: "flight of zimmeran"
  red: {spells: ["flight of zimmeran"], weapons: [hand weapon], at: [10, 10]}
  blue: {at: [10, 40]}
  scenario: {table: {size: [48, 48]}}
  play: ['next; Red: cast "flight of zimmeran" to 10,22 | 3,4']
  told: ["Red flies, to 10,22"]
- entry: "dread of aramar"
  red: {spells: ["dread of aramar"], weapons: [hand weapon], at: [10, 10]}
  blue: {at: [10, 20]}
  scenario: {table: {size: [48, 48]}}
  play: ['next; Red: cast "dread of aramar" at Blue | 3,4,4,4,2,3']
  told: ["Blue fails to resist", 'Blue flees 5", to 10,25']
- entry: "silver arrows of arha"
  red: {spells: ["silver arrows of arha"], weapons: [hand weapon], at: [10, 10]}
  blue: {at: [10, 30]}
  scenario: {table: {size: [48, 48]}}
  play: ['next; Red: cast "silver arrows of arha" at Blue | 3,4,1,3,3,4,4,5']
  told: ["3 shots of Strength 3", "misses Blue", "misses Blue", "hits Blue", "Blue is out of action"]
- entry: "luck of shemtek"
  red: {spells: ["luck of shemtek"], weapons: [hand weapon]}
  blue: {profile: A0}
  play: ['Red: cast "luck of shemtek" | 3,3,1,4,1,1']
  told: ["re-rolls for luck of shemtek", "rolls again for luck of shemtek"]
- entry: "sword of rezhebel"
  red: {spells: ["sword of rezhebel"], weapons: [hand weapon]}
  blue: {profile: A0}
  play: ['Red: cast "sword of rezhebel" | 4,4,1,1', "1,1,6,6"]
  told: ["2 attacks", "WS5 against WS3", "The effect of sword of rezhebel on Red ends"]
- entry: "warpfire"
  red: {spells: ["warpfire"], weapons: [hand weapon], at: [10, 10]}
  blue: [{name: Orc, at: [10, 16]}, {name: Near, at: [12, 16]}, {name: Far, at: [14, 16]}]
  scenario: {table: {size: [48, 48]}}
  play: ['next; Red: cast "warpfire" at Orc | 4,4,1,1,1']
  told: ["Orc takes 1 hit of Strength 4", "Near takes 1 hit of Strength 3"]
  not told: ["Far takes"]
- entry: "children of the horned rat"
  red: {spells: ["children of the horned rat"], weapons: [hand weapon]}
  scenario: {distance: 20}
  play: ["2", "gm remove Giant Rat of Red 3"]
  told: ["and 2 will come", "Giant Rat of Red 1 appears", "Giant Rat of Red 2 appears"]
  not told: ["Giant Rat of Red 3 appears"]
- entry: "children of the horned rat"
  red: {spells: ["children of the horned rat"], weapons: [hand weapon]}
  checked: ["with no table it summons nobody"]
- entry: "children of the horned rat"
  red: {spells: ["children of the horned rat"], armour: [helmet]}
  checked: ["Red can cast no spell"]
- entry: "lure of chaos"
  red: {spells: ["lure of chaos"]}
  blue: [{name: Blue, weapons: [bow]}, {name: Pal}]
  scenario: {table: physical}
  play: ['next; Red: cast "lure of chaos" at Blue | 4,5,4,3', "6,6", "Blue: move; next", "Blue: shoot Pal | 1"]
  told: ["Blue is lured", "Blue misses Pal"]
- entry: "gnawdoom"
  red: {spells: ["gnawdoom"], weapons: [hand weapon]}
  blue: {profile: A0}
  play: ['Red: cast "gnawdoom" at Blue | 3,4,1,1,5,6,5']
  told: ["2 hits of Strength 1", "Blue is out of action"]
- entry: "black fury"
  red: {spells: ["black fury"], weapons: [hand weapon], at: [10, 10]}
  blue: {at: [10, 22]}
  scenario: {table: {size: [48, 48]}}
  play: ['next; Red: cast "black fury" at Blue | 4,4', "4,1,1,1"]
  told: ["Red is now in melee with Blue", "3 attacks", "S4 against T3"]
- entry: "eye of the warp"
  red: {spells: ["eye of the warp"], weapons: [hand weapon]}
  scenario: {table: physical}
  play: ['Red: charge Blue; Red: cast "eye of the warp" | 4,4,6,6,1,2,2', "no"]
  told: ["Blue fails to resist", "Strength 3", 'Blue flees 4"']
- entry: "sorcerer's curse"
  red: {spells: ["sorcerer's curse"], weapons: [hand weapon], profile: A0}
  blue: {weapons: [hand weapon]}
  play: ['Red: cast "sorcerer''s curse" at Blue | 3,3,6,1']
  told: ["re-rolls for sorcerer's curse, and misses"]
- entry: "led'z go"
  red: {spells: ["led'z go"], weapons: [hand weapon], tags: [orc]}
  blue: {profile: I9 A0}
  play: ['Red: cast "led''z go" | 4,5']
  told: ["Strike First"]
- entry: "oi! gerroff!"
  red: {spells: ["oi! gerroff!"], weapons: [hand weapon], at: [10, 10]}
  blue: [{name: Orc, at: [10, 14]}, {name: Back, at: [10, 17]}]
  scenario: {table: {size: [48, 48]}}
  play: ['next; Red: cast "oi! gerroff!" at Orc | 3,4,5,1,1']
  told: ['Orc is pushed 5"', "Orc takes 1 hit of Strength 3", "Back takes 1 hit of Strength 3"]
- entry: "zzap!"
  red: {spells: ["zzap!"], weapons: [hand weapon]}
  blue: {profile: A0, armour: [gromril armour]}
  play: ['Red: cast "zzap!" at Blue | 4,5,1,3,5']
  told: ["Strength 4", "Blue is out of action"]
- entry: "fooled ya!"
  red: {spells: ["fooled ya!"], weapons: [hand weapon]}
  scenario: {table: physical}
  play: ['Red: charge Blue; Red: cast "fooled ya!" | 3,3', "Blue: charge Red"]
  told: ["Red leaves the melee", "Red cannot be charged"]
- entry: "clubba"
  red: {spells: ["clubba"], weapons: [hand weapon], profile: W3}
  blue: {profile: W9 I1, weapons: [hand weapon]}
  play: ['Red: cast "clubba" | 3,4,4,1,2,4,4']
  told: ["2 attacks", "S5 against T3", "The effect of clubba on Red ends"]
- entry: "fire of gork"
  red: {spells: ["fire of gork"], weapons: [hand weapon], at: [10, 10]}
  blue: [{name: Orc, at: [10, 14]}, {name: Gob, at: [14, 16]}]
  scenario: {table: {size: [48, 48]}}
  play: ['next; Red: cast "fire of gork" at Orc, Gob | 4,4,1,1,2,1,1']
  told: ["Orc takes 1 hit of Strength 3", "Gob takes 2 hits of Strength 3"]
- entry: "daemonic vigour"
  red: [{name: Red, spells: ["daemonic vigour"], weapons: [hand weapon], profile: A0}, {name: Imp, profile: A0, skills: [daemonic aura]}]
  blue: {weapons: [hand weapon]}
  play: ['Red: cast "daemonic vigour" | 4,4', "Blue: attack Imp | 4,4,4"]
  told: ["Imp makes the armour save"]
- entry: "buboes"
  red: {spells: ["buboes"], weapons: [hand weapon]}
  blue: {profile: A0 W2}
  play: ['Red: cast "buboes" at Blue | 3,4,4']
  told: ["Blue fails to resist buboes", "Blue loses 1 Wound"]
- entry: "stench of nurgle"
  red: {spells: ["stench of nurgle"], weapons: [hand weapon]}
  blue: {profile: A3 I9, weapons: [hand weapon]}
  play: ['Red: cast "stench of nurgle" | 4,4,4']
  told: ["Blue fails to resist", "Blue makes 2 attacks"]
- entry: "pestilence"
  red: {spells: ["pestilence"], weapons: [hand weapon]}
  blue: [{name: Orc}, {name: Far}]
  scenario: {table: physical}
  play: ['next; Red: cast "pestilence" at Orc | 5,5,4,5']
  told: ["Orc is out of action"]
  not told: ["Far takes"]
- entry: "scabrous hide"
  red: {spells: ["scabrous hide"], weapons: [hand weapon], profile: A0}
  blue: {weapons: [hand weapon]}
  play: ['Red: cast "scabrous hide" | 4,4,4,4,2']
  told: ["Red makes the armour save"]
- entry: "ritual of nurgle's rot"
  red: {spells: ["ritual of nurgle's rot"], weapons: [hand weapon]}
  blue: {profile: A0}
  play: ['Red: cast "ritual of nurgle''s rot" | 4,5,4']
  told: ["Blue is under the effect of ritual of nurgle's rot"]
- entry: "stag's leap"
  red: {spells: ["stag's leap"], weapons: [hand weapon], at: [10, 10]}
  blue: {at: [10, 19]}
  scenario: {table: {size: [48, 48]}}
  play: ['next; Red: cast "stag''s leap" at Blue | 3,4', "4,1"]
  told: ["Red is now in melee with Blue", "S4 against T3"]
- entry: "blessed ale"
  red: {spells: ["blessed ale"], weapons: [hand weapon], profile: W2, wounds: 1}
  blue: {profile: A3 I9, weapons: [hand weapon]}
  play: ['Red: cast "blessed ale" at Red | 2,3']
  told: ["Red has all of the lost Wounds back", "Blue makes 2 attacks"]
- entry: "bear's paw"
  red: {spells: ["bear's paw"], weapons: [hand weapon]}
  blue: {profile: A0}
  play: ['Red: cast "bear''s paw" at Red | 3,4,4,1']
  told: ["S5 against T3"]
- entry: "earthshudder"
  red: {spells: ["earthshudder"], weapons: [hand weapon]}
  blue: {profile: A0}
  play: ['Red: cast "earthshudder" | 4,5']
  told: ["Fray does not apply earthshudder"]
  checked: ["the building's collapse"]
- entry: "tanglefoot"
  red: {spells: ["tanglefoot"], weapons: [hand weapon], at: [10, 10]}
  blue: {at: [10, 20]}
  scenario: {table: {size: [48, 48]}}
  play: ['next; Red: cast "tanglefoot" | 4,4', "Blue: move 10,23"]
  told: ['2"']
- entry: "summon squirrels"
  red: {spells: ["summon squirrels"], weapons: [hand weapon]}
  blue: {profile: A0, armour: [gromril armour]}
  play: ['Red: cast "summon squirrels" at Blue | 3,4,1,1,5,6,5']
  told: ["2 hits of Strength 1", "Blue is out of action"]
- entry: wizard
  red: {skills: [wizard]}
  checked: ["Red lists no spell or prayer"]
- entry: priest
  red: {skills: [priest]}
  checked: ["Red lists no spell or prayer"]
- entry: warrior wizard
  red: {skills: [warrior wizard], armour: [helmet], spells: [death vision]}
  blue: {profile: A0}
  play: ["Red: cast death vision | 3,3"]
  told: ["Red casts death vision"]
- entry: sorcery
  red: {skills: [sorcery], spells: [death vision]}
  blue: {profile: A0}
  play: ["Red: cast death vision | 2,3"]
  told: ["Red casts death vision"]
- entry: scribe
  red: {skills: [scribe], spells: [death vision]}
  blue: {profile: A0}
  play: ["Red: cast death vision | 2,2"]
  told: ["Red casts death vision"]
- entry: mind focus
  red: {skills: [mind focus], spells: [death vision]}
  blue: {profile: A0}
  play: ["Red: cast death vision | 1,3,3"]
  told: ["Red casts death vision"]
- entry: holy tome
  red: {armour: [holy tome], spells: [shield of faith]}
  blue: {profile: A0}
  play: ["Red: cast shield of faith | 2,3"]
  told: ["Red casts shield of faith"]
- entry: daemon soul
  red: {spells: ["zzap!"]}
  blue: {skills: [daemon soul]}
  play: ["Red: cast zzap at Blue | 6,6,4"]
  told: ["Blue resists zzap!"]
- entry: protection of sigmar
  red: {spells: ["zzap!"]}
  blue: {skills: [protection of sigmar]}
  play: ["Red: cast zzap at Blue | 6,6,4"]
  told: ["Blue resists zzap!"]
- entry: protection of sigmar
  red: {spells: [word of pain]}
  blue: [{name: Blue, profile: A0}, {name: Sister, profile: A0, skills: [protection of sigmar]}]
  play: ["Red: cast word of pain | 6,6,4"]
  told: ["Sister resists word of pain"]
  not told: ["Blue takes"]
# One who was charged in this turn flees once, and not again from his charger.
- entry: dread of aramar
  red: {spells: [dread of aramar]}
  blue: {weapons: [hand weapon]}
  scenario: {distance: 4}
  play: ["Red: charge Blue", "Red: cast dread at Blue | 6,6,6,6,2,2"]
  told: ["Blue flees 4", "The turn of Blues"]
