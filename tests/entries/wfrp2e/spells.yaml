# Red has Mag 4 and throws 34, and Blue has TB 3. A spell that is only announced needs its number.
- entry: glowing light
  red: {profile: WS40 S30 T30 Ag30 W9 Mag4, initiative: 40, spells: ["glowing light"]}
  blue: {profile: WS40 S30 T30 Ag30 W30, initiative: 31}
  play: ["cast glowing light | 10,9,8,7"]
  told: ["against 3", "The GM applies glowing light"]
- entry: sounds
  red: {profile: WS40 S30 T30 Ag30 W9 Mag4, initiative: 40, spells: ["sounds"]}
  blue: {profile: WS40 S30 T30 Ag30 W30, initiative: 31}
  play: ["cast sounds | 10,9,8,7"]
  told: ["against 4", "The GM applies sounds"]
- entry: drop
  red: {profile: WS40 S30 T30 Ag30 W9 Mag4, initiative: 40, spells: ["drop"]}
  blue: {profile: WS40 S30 T30 Ag30 W30, initiative: 31, weapons: [sword]}
  play: ["cast drop at Blue | 10,9,8,7,99"]
  told: ["against 4", "Blue drops a sword"]
- entry: marsh lights
  red: {profile: WS40 S30 T30 Ag30 W9 Mag4, initiative: 40, spells: ["marsh lights"]}
  blue: {profile: WS40 S30 T30 Ag30 W30, initiative: 31}
  play: ["cast marsh lights | 10,9,8,7"]
  told: ["against 6", "The GM applies marsh lights"]
- entry: magic dart
  red: {profile: WS40 S30 T30 Ag30 W9 Mag4, initiative: 40, spells: ["magic dart"]}
  blue: {profile: WS40 S30 T30 Ag30 W30, initiative: 31}
  play: ["cast magic dart at Blue | 10,9,8,7,60,9"]
  told: ["against 6", "Blue takes 9 damage"]
- entry: sleep
  red: {profile: WS40 S30 T30 Ag30 W9 Mag4, initiative: 40, spells: ["sleep"], weapons: [sword]}
  blue: {profile: WS40 S30 T30 Ag30 W30, initiative: 31}
  play: ["cast sleep at Blue | 10,9,8,7,1,99,3", "attack Blue | 60,1,1"]
  told: ["against 6", "Blue is stunned for 3 rounds", "a helpless target is hit without a roll"]
- entry: blessing of courage
  red: {profile: WS40 S30 T30 Ag30 W9 Mag4, initiative: 40, spells: ["blessing of courage"]}
  blue: {profile: WS40 S30 T30 Ag30 W30, initiative: 31}
  play: ["gm set Red frightened true", "cast blessing of courage | 10,9,8,7"]
  told: ["against 3", "Red takes heart"]
- entry: blessing of speed
  red: {profile: WS40 S30 T30 Ag30 W9 Mag4, initiative: 40, spells: ["blessing of speed"], weapons: [sword]}
  blue: {profile: WS40 S30 T30 Ag30 W30, initiative: 31}
  play: ["cast blessing of speed | 10,9,8,7", "attack Blue | 99"]
  told: ["against 4", "+5 blessing of speed"]
- entry: blessing of fortitude
  red: {profile: WS40 S30 T30 Ag30 W9 Mag4, initiative: 40, spells: ["blessing of fortitude"]}
  blue: {profile: WS40 S30 T30 Ag30 W30, initiative: 31}
  play: ["cast blessing of fortitude | 10,9,8,7", "Red: test WP | 99"]
  told: ["against 5", "+5 blessing of fortitude"]
- entry: blessing of healing
  red: {profile: WS40 S30 T30 Ag30 W9 Mag4, initiative: 40, spells: ["blessing of healing"], wounds: 2}
  blue: {profile: WS40 S30 T30 Ag30 W30, initiative: 31}
  play: ["cast blessing of healing | 10,9,8,7"]
  told: ["against 5", "Red regains 1 Wound"]
- entry: blessing of might
  red: {profile: WS40 S30 T30 Ag30 W9 Mag4, initiative: 40, spells: ["blessing of might"], weapons: [sword]}
  blue: {profile: WS40 S30 T30 Ag30 W30, initiative: 31}
  play: ["cast blessing of might | 10,9,8,7", "attack Blue | 99"]
  told: ["against 6", "+5 blessing of might"]
- entry: blessing of protection
  red: {profile: WS40 S30 T30 Ag30 W9 Mag4, initiative: 40, spells: ["blessing of protection"]}
  blue: {profile: WS40 S30 T30 Ag30 W30, initiative: 31}
  play: ["cast blessing of protection | 10,9,8,7"]
  told: ["against 7", "The GM applies blessing of protection"]
- entry: protection from rain
  red: {profile: WS40 S30 T30 Ag30 W9 Mag4, initiative: 40, spells: ["protection from rain"]}
  blue: {profile: WS40 S30 T30 Ag30 W30, initiative: 31}
  play: ["cast protection from rain | 10,9,8,7"]
  told: ["against 3", "The GM applies protection from rain"]
- entry: magic flame
  red: {profile: WS40 S30 T30 Ag30 W9 Mag4, initiative: 40, spells: ["magic flame"]}
  blue: {profile: WS40 S30 T30 Ag30 W30, initiative: 31}
  play: ["cast magic flame | 10,9,8,7"]
  told: ["against 3", "The GM applies magic flame"]
- entry: gust
  red: {profile: WS40 S30 T30 Ag30 W9 Mag4, initiative: 40, spells: ["gust"]}
  blue: {profile: WS40 S30 T30 Ag30 W30, initiative: 31}
  play: ["cast gust | 10,9,8,7"]
  told: ["against 4", "The GM applies gust"]
- entry: ghost step
  red: {profile: WS40 S30 T30 Ag30 W9 Mag4, initiative: 40, spells: ["ghost step"]}
  blue: {profile: WS40 S30 T30 Ag30 W30, initiative: 31}
  play: ["cast ghost step | 10,9,8,7"]
  told: ["against 4", "The GM applies ghost step"]
- entry: ill fortune
  red: {profile: WS40 S30 T30 Ag30 W9 Mag4, initiative: 40, spells: ["ill fortune"]}
  blue: {profile: WS40 S30 T30 Ag30 W30, initiative: 31}
  play: ["cast ill fortune | 10,9,8,7"]
  told: ["against 5", "The GM applies ill fortune"]
- entry: shock
  red: {profile: WS40 S30 T30 Ag30 W9 Mag4, initiative: 40, spells: ["shock"]}
  blue: {profile: WS40 S30 T30 Ag30 W30, initiative: 31}
  play: ["cast shock at Blue | 10,9,8,7,1,99"]
  told: ["against 6", "Blue is stunned for 4 rounds"]
- entry: move
  red: {profile: WS40 S30 T30 Ag30 W9 Mag4, initiative: 40, spells: ["move"]}
  blue: {profile: WS40 S30 T30 Ag30 W30, initiative: 31}
  play: ["cast move | 10,9,8,7"]
  told: ["against 4", "The GM applies move"]
- entry: aethyric armour
  red: {profile: WS40 S30 T30 Ag30 W9 Mag4, initiative: 40, spells: ["aethyric armour"]}
  blue: {profile: WS40 S30 T30 Ag30 W30, initiative: 31, weapons: [sword]}
  play: ["cast aethyric armour | 10,9,8,7", "end", "attack Red | 1,9"]
  told: ["against 5", "Red takes 5 damage"]
- entry: blessed weapon
  red: {profile: WS40 S30 T30 Ag30 W9 Mag4, initiative: 40, spells: ["blessed weapon"], weapons: [sword]}
  blue: {profile: WS40 S30 T30 Ag30 W30, initiative: 31, talents: [ethereal]}
  play: ["cast blessed weapon | 10,9,8,7", "attack Blue | 1,9"]
  told: ["against 6", "Blue takes 9 damage"]
- entry: magic lock
  red: {profile: WS40 S30 T30 Ag30 W9 Mag4, initiative: 40, spells: ["magic lock"]}
  blue: {profile: WS40 S30 T30 Ag30 W30, initiative: 31}
  play: ["cast magic lock | 10,9,8,7"]
  told: ["against 7", "The GM applies magic lock"]
- entry: magic alarm
  red: {profile: WS40 S30 T30 Ag30 W9 Mag4, initiative: 40, spells: ["magic alarm"]}
  blue: {profile: WS40 S30 T30 Ag30 W30, initiative: 31}
  play: ["cast magic alarm | 10,9,8,7"]
  told: ["against 8", "The GM applies magic alarm"]
- entry: silence
  red: {profile: WS40 S30 T30 Ag30 W9 Mag4, initiative: 40, spells: ["silence"]}
  blue: {profile: WS40 S30 T30 Ag30 W30, initiative: 31}
  play: ["cast silence at Blue | 10,9,8,7,99"]
  told: ["against 10", "Blue is under the effect of silence, for 4 rounds"]
- entry: skywalk
  red: {profile: WS40 S30 T30 Ag30 W9 Mag4, initiative: 40, spells: ["skywalk"]}
  blue: {profile: WS40 S30 T30 Ag30 W30, initiative: 31}
  play: ["cast skywalk | 10,9,8,7"]
  told: ["against 11", "The GM applies skywalk"]
- entry: dispel
  red: {profile: WS40 S30 T30 Ag30 W9 Mag4, initiative: 40, spells: ["dispel"]}
  blue: {profile: WS40 S30 T30 Ag30 W30, initiative: 31}
  play: ["cast dispel | 10,9,8,7"]
  told: ["against 13", "The GM applies dispel"]
- entry: calm the wild beast
  red: {profile: WS40 S30 T30 Ag30 W9 Mag4, initiative: 40, spells: ["calm the wild beast"]}
  blue: {profile: WS40 S30 T30 Ag30 W30, initiative: 31}
  play: ["cast calm the wild beast | 10,9,8,7"]
  told: ["against 5", "The GM applies calm the wild beast"]
- entry: form of the soaring raven
  red: {profile: WS40 S30 T30 Ag30 W9 Mag4, initiative: 40, spells: ["form of the soaring raven"]}
  blue: {profile: WS40 S30 T30 Ag30 W30, initiative: 31}
  play: ["cast form of the soaring raven | 10,9,8,7"]
  told: ["against 7", "The GM applies form of the soaring raven"]
- entry: claws of fury
  red: {profile: WS40 S30 T30 Ag30 W9 Mag4, initiative: 40, spells: ["claws of fury"]}
  blue: {profile: WS40 S30 T30 Ag30 W30, initiative: 31}
  play: ["cast claws of fury | 10,9,8,7", "attack Blue | 1,9"]
  told: ["against 8", "+10 fury's claws", "Blue takes 9 damage"]
- entry: the talking beast
  red: {profile: WS40 S30 T30 Ag30 W9 Mag4, initiative: 40, spells: ["the talking beast"]}
  blue: {profile: WS40 S30 T30 Ag30 W30, initiative: 31}
  play: ["cast the talking beast | 10,9,8,7"]
  told: ["against 11", "The GM applies the talking beast"]
- entry: master's voice
  red: {profile: WS40 S30 T30 Ag30 W9 Mag4, initiative: 40, spells: ["master's voice"]}
  blue: {profile: WS40 S30 T30 Ag30 W30, initiative: 31}
  play: ["cast master's voice | 10,9,8,7"]
  told: ["against 13", "The GM applies master's voice"]
- entry: form of the ravening wolf
  red: {profile: WS40 S30 T30 Ag30 W9 Mag4, initiative: 40, spells: ["form of the ravening wolf"]}
  blue: {profile: WS40 S30 T30 Ag30 W30, initiative: 31}
  play: ["cast form of the ravening wolf | 10,9,8,7"]
  told: ["against 15", "The GM applies form of the ravening wolf"]
- entry: crow's feast
  red: {profile: WS40 S30 T30 Ag30 W9 Mag4, initiative: 40, spells: ["crow's feast"]}
  blue: {profile: WS40 S30 T30 Ag30 W30, initiative: 31}
  scenario: {map: mind}
  play: ["cast crow's feast at Blue | 10,9,8,7,9"]
  told: ["against 17", "Blue takes 9 damage"]
- entry: the beast unleashed
  red: {profile: WS40 S30 T30 Ag30 W9 Mag4, initiative: 40, spells: ["the beast unleashed"], wounds: 2}
  blue: {profile: WS40 S30 T30 Ag30 W30, initiative: 31}
  play: ["cast the beast unleashed | 10,9,8,7"]
  told: ["against 19", "Red is frenzied"]
- entry: form of the raging bear
  red: {profile: WS40 S30 T30 Ag30 W9 Mag4, initiative: 40, spells: ["form of the raging bear"]}
  blue: {profile: WS40 S30 T30 Ag30 W30, initiative: 31}
  play: ["cast form of the raging bear | 10,9,8,7"]
  told: ["against 21", "The GM applies form of the raging bear"]
- entry: wings of the falcon
  red: {profile: WS40 S30 T30 Ag30 W9 Mag4, initiative: 40, spells: ["wings of the falcon"]}
  blue: {profile: WS40 S30 T30 Ag30 W30, initiative: 31}
  scenario: {map: mind}
  play: ["cast wings of the falcon | 10,9,8,7", "fly up"]
  told: ["against 25", "Red flies up into the air"]
- entry: deathsight
  red: {profile: WS40 S30 T30 Ag30 W9 Mag4, initiative: 40, spells: ["deathsight"]}
  blue: {profile: WS40 S30 T30 Ag30 W30, initiative: 31}
  play: ["cast deathsight | 10,9,8,7"]
  told: ["against 5", "The GM applies deathsight"]
- entry: swift passing
  red: {profile: WS40 S30 T30 Ag30 W9 Mag4, initiative: 40, spells: ["swift passing"]}
  blue: {profile: WS40 S30 T30 Ag30 W30, initiative: 31}
  play: ["cast swift passing | 10,9,8,7"]
  told: ["against 7", "The GM applies swift passing"]
- entry: reaping scythe
  red: {profile: WS40 S30 T30 Ag30 W9 Mag4, initiative: 40, spells: ["reaping scythe"]}
  blue: {profile: WS40 S30 T30 Ag30 W30, initiative: 31}
  play: ["cast reaping scythe | 10,9,8,7", "attack Blue | 1,9"]
  told: ["against 8", "+10 amethyst scythe", "Blue takes 11 damage"]
- entry: tide of years
  red: {profile: WS40 S30 T30 Ag30 W9 Mag4, initiative: 40, spells: ["tide of years"]}
  blue: {profile: WS40 S30 T30 Ag30 W30, initiative: 31}
  play: ["cast tide of years | 10,9,8,7"]
  told: ["against 11", "The GM applies tide of years"]
- entry: acceptance of fate
  red: {profile: WS40 S30 T30 Ag30 W9 Mag4, initiative: 40, spells: ["acceptance of fate"]}
  blue: {profile: WS40 S30 T30 Ag30 W30, initiative: 31}
  play: ["cast acceptance of fate | 10,9,8,7", "gm effect Blue mask {trait: frightening}", "end", "end"]
  told: ["against 14", "no roll, for acceptance of fate"]
- entry: steal life
  red: {profile: WS40 S30 T30 Ag30 W9 Mag4, initiative: 40, spells: ["steal life"], wounds: 2}
  blue: {profile: WS40 S30 T30 Ag30 W30, initiative: 31}
  play: ["cast steal life at Blue | 10,9,8,7,99,3"]
  told: ["against 16", "Blue takes 3 damage", "Red regains 3 Wounds"]
- entry: final words
  red: {profile: WS40 S30 T30 Ag30 W9 Mag4, initiative: 40, spells: ["final words"]}
  blue: {profile: WS40 S30 T30 Ag30 W30, initiative: 31}
  play: ["cast final words | 10,9,8,7"]
  told: ["against 18", "The GM applies final words"]
- entry: death's door
  red: {profile: WS40 S30 T30 Ag30 W9 Mag4, initiative: 40, spells: ["death's door"]}
  blue: {profile: WS40 S30 T30 Ag30 W30, initiative: 31}
  play: ["cast death's door | 10,9,8,7"]
  told: ["against 20", "The GM applies death's door"]
- entry: youth's bane
  red: {profile: WS40 S30 T30 Ag30 W9 Mag4, initiative: 40, spells: ["youth's bane"]}
  blue: {profile: WS40 S30 T30 Ag30 W30, initiative: 31}
  play: ["cast youth's bane at Blue | 10,9,8,7,99"]
  told: ["against 23", "The GM applies youth's bane"]
- entry: wind of death
  red: {profile: WS40 S30 T30 Ag30 W9 Mag4, initiative: 40, spells: ["wind of death"]}
  blue: {profile: WS40 S30 T30 Ag30 W30, initiative: 31}
  scenario: {map: mind}
  play: ["cast wind of death at Blue | 10,9,8,7,7"]
  told: ["against 27", "Blue takes 7 damage"]
- entry: cauterize
  red: {profile: WS40 S30 T30 Ag30 W9 Mag4, initiative: 40, spells: ["cauterize"], wounds: 2}
  blue: {profile: WS40 S30 T30 Ag30 W30, initiative: 31}
  play: ["cast cauterize | 10,9,8,7"]
  told: ["against 4", "Red gives Red medical attention"]
- entry: fires of u'zhul
  red: {profile: WS40 S30 T30 Ag30 W9 Mag4, initiative: 40, spells: ["fires of u'zhul"]}
  blue: {profile: WS40 S30 T30 Ag30 W30, initiative: 31}
  play: ["cast fires of u'zhul at Blue | 10,9,8,7,60,9"]
  told: ["against 6", "Blue takes 10 damage"]
- entry: crown of fire
  red: {profile: WS40 S30 T30 Ag30 W9 Mag4, initiative: 40, spells: ["crown of fire"]}
  blue: {profile: WS40 S30 T30 Ag30 W30, initiative: 31}
  play: ["cast crown of fire | 10,9,8,7"]
  told: ["against 8", "The GM applies crown of fire"]
- entry: fire ball
  red: {profile: WS40 S30 T30 Ag30 W9 Mag4, initiative: 40, spells: ["fire ball"]}
  blue: {profile: WS40 S30 T30 Ag30 W30, initiative: 31}
  play: ["cast fire ball at Blue | 10,9,8,7,60,9,60,4,60,5,60,6"]
  told: ["against 12", "takes 9 damage", "takes 4 damage", "takes 5 damage", "takes 6 damage"]
- entry: shield of aqshy
  red: {profile: WS40 S30 T30 Ag30 W9 Mag4, initiative: 40, spells: ["shield of aqshy"]}
  blue: {profile: WS40 S30 T30 Ag30 W30 Mag1, initiative: 31, spells: ["fires of u'zhul"]}
  play: ["cast shield of aqshy | 10,9,8,7", "end", "cast fires of u'zhul at Red | 9,60,5"]
  told: ["against 12", "Red takes 4 damage"]
- entry: flaming sword of rhuin
  red: {profile: WS40 S30 T30 Ag30 W9 Mag4, initiative: 40, spells: ["flaming sword of rhuin"]}
  blue: {profile: WS40 S30 T30 Ag30 W30, initiative: 31}
  play: ["cast flaming sword of rhuin | 10,9,8,7", "attack Blue | 1,2,9"]
  told: ["against 14", "Blue takes 10 damage", "Impact"]
- entry: hearts of fire
  red: {profile: WS40 S30 T30 Ag30 W9 Mag4, initiative: 40, spells: ["hearts of fire"]}
  blue: {profile: WS40 S30 T30 Ag30 W30, initiative: 31}
  play: ["cast hearts of fire | 10,9,8,7", "gm effect Blue mask {trait: frightening}", "end", "end | 1"]
  told: ["against 16", "+20 hearts of fire"]
- entry: fiery blast
  red: {profile: WS40 S30 T30 Ag30 W9 Mag4, initiative: 40, spells: ["fiery blast"]}
  blue: {profile: WS40 S30 T30 Ag30 W30, initiative: 31}
  play: ["cast fiery blast at Blue | 10,9,8,7,1,60,9,60,1,60,1,60,1"]
  told: ["against 22", "It strikes 4 times", "Blue takes 10 damage"]
- entry: breathe fire
  red: {profile: WS40 S30 T30 Ag30 W9 Mag4, initiative: 40, spells: ["breathe fire"]}
  blue: {profile: WS40 S30 T30 Ag30 W30, initiative: 31}
  scenario: {map: mind}
  play: ["cast breathe fire at Blue | 10,9,8,7,60,9"]
  told: ["against 25", "Blue takes 14 damage"]
- entry: conflagration of doom
  red: {profile: WS40 S30 T30 Ag30 W9 Mag4, initiative: 40, spells: ["conflagration of doom"]}
  blue: {profile: WS40 S30 T30 Ag30 W30, initiative: 31}
  scenario: {map: mind}
  play: ["cast conflagration of doom at Blue | 10,9,8,7,60,9,60,1,60,1,60,2"]
  told: ["against 31", "takes 10 damage", "takes 2 damage", "takes 2 damage", "takes 3 damage"]
- entry: omen
  red: {profile: WS40 S30 T30 Ag30 W9 Mag4, initiative: 40, spells: ["omen"]}
  blue: {profile: WS40 S30 T30 Ag30 W30, initiative: 31}
  play: ["cast omen | 10,9,8,7"]
  told: ["against 4", "The GM applies omen"]
- entry: first portent of amul
  red: {profile: WS40 S30 T30 Ag30 W9 Mag4, initiative: 40, spells: ["first portent of amul"], weapons: [sword]}
  blue: {profile: WS40 S30 T30 Ag30 W30, initiative: 31}
  play: ["cast first portent of amul | 10,9,8,7", "attack Blue | 99,98"]
  told: ["against 6", "Red rolls again for first portent of amul"]
- entry: lightning bolt
  red: {profile: WS40 S30 T30 Ag30 W9 Mag4, initiative: 40, spells: ["lightning bolt"]}
  blue: {profile: WS40 S30 T30 Ag30 W30, initiative: 31}
  play: ["cast lightning bolt at Blue | 10,9,8,7,60,9"]
  told: ["against 10", "Blue takes 11 damage"]
- entry: second portent of amul
  red: {profile: WS40 S30 T30 Ag30 W9 Mag4, initiative: 40, spells: ["second portent of amul"], weapons: [sword]}
  blue: {profile: WS40 S30 T30 Ag30 W30, initiative: 31}
  play: ["cast second portent of amul | 10,9,8,7", "attack Blue | 99,98"]
  told: ["against 12", "Red rolls again for second portent of amul"]
- entry: wind blast
  red: {profile: WS40 S30 T30 Ag30 W9 Mag4, initiative: 40, spells: ["wind blast"]}
  blue: {profile: WS40 S30 T30 Ag30 W30, initiative: 31}
  scenario: {map: mind}
  play: ["cast wind blast at Blue | 10,9,8,7,99"]
  told: ["against 14", "Blue is stunned for 1 round", "Blue is knocked prone"]
- entry: curse
  red: {profile: WS40 S30 T30 Ag30 W9 Mag4, initiative: 40, spells: ["curse"], weapons: [sword]}
  blue: {profile: WS40 S30 T30 Ag30 W30, initiative: 31}
  play: ["cast curse at Blue | 10,9,8,7", "attack Blue | 1,9"]
  told: ["against 16", "Blue takes 10 damage"]
- entry: wings of heaven
  red: {profile: WS40 S30 T30 Ag30 W9 Mag4, initiative: 40, spells: ["wings of heaven"]}
  blue: {profile: WS40 S30 T30 Ag30 W30, initiative: 31}
  scenario: {map: mind}
  play: ["cast wings of heaven | 10,9,8,7", "fly up"]
  told: ["against 18", "Red flies up into the air"]
- entry: starshine
  red: {profile: WS40 S30 T30 Ag30 W9 Mag4, initiative: 40, spells: ["starshine"]}
  blue: {profile: WS40 S30 T30 Ag30 W30, initiative: 31}
  play: ["cast starshine | 10,9,8,7"]
  told: ["against 22", "The GM applies starshine"]
- entry: lightning storm
  red: {profile: WS40 S30 T30 Ag30 W9 Mag4, initiative: 40, spells: ["lightning storm"]}
  blue: {profile: WS40 S30 T30 Ag30 W30, initiative: 31}
  scenario: {map: mind}
  play: ["cast lightning storm at Blue | 10,9,8,7,60,9"]
  told: ["against 25", "Blue takes 11 damage"]
- entry: fate of doom
  red: {profile: WS40 S30 T30 Ag30 W9 Mag4, initiative: 40, spells: ["fate of doom"]}
  blue: {profile: WS40 S30 T30 Ag30 W30, initiative: 31}
  play: ["cast fate of doom | 10,9,8,7"]
  told: ["against 31", "The GM applies fate of doom"]
- entry: curse of thorns
  red: {profile: WS40 S30 T30 Ag30 W9 Mag4, initiative: 40, spells: ["curse of thorns"]}
  blue: {profile: WS40 S30 T30 Ag30 W30, initiative: 31}
  play: ["cast curse of thorns | 10,9,8,7"]
  told: ["against 6", "The GM applies curse of thorns"]
- entry: fat of the land
  red: {profile: WS40 S30 T30 Ag30 W9 Mag4, initiative: 40, spells: ["fat of the land"]}
  blue: {profile: WS40 S30 T30 Ag30 W30, initiative: 31}
  play: ["cast fat of the land | 10,9,8,7"]
  told: ["against 8", "The GM applies fat of the land"]
- entry: earth blood
  red: {profile: WS40 S30 T30 Ag30 W9 Mag4, initiative: 40, spells: ["earth blood"], wounds: 2}
  blue: {profile: WS40 S30 T30 Ag30 W30, initiative: 31}
  play: ["cast earth blood | 10,9,8,7"]
  told: ["against 9", "Red regains 1 Wound"]
- entry: summer heat
  red: {profile: WS40 S30 T30 Ag30 W9 Mag4, initiative: 40, spells: ["summer heat"]}
  blue: {profile: WS40 S30 T30 Ag30 W30, initiative: 31, weapons: [sword]}
  scenario: {map: mind, distance: 8}
  play: ["cast summer heat at Blue | 10,9,8,7,5", "end", "move to Red", "attack Red | 99"]
  told: ["against 12", "-20 summer heat"]
- entry: earth gate
  red: {profile: WS40 S30 T30 Ag30 W9 Mag4, initiative: 40, spells: ["earth gate"]}
  blue: {profile: WS40 S30 T30 Ag30 W30, initiative: 31}
  play: ["cast earth gate | 10,9,8,7"]
  told: ["against 14", "The GM applies earth gate"]
- entry: river's whisper
  red: {profile: WS40 S30 T30 Ag30 W9 Mag4, initiative: 40, spells: ["river's whisper"]}
  blue: {profile: WS40 S30 T30 Ag30 W30, initiative: 31}
  play: ["cast river's whisper | 10,9,8,7"]
  told: ["against 15", "The GM applies river's whisper"]
- entry: spring bloom
  red: {profile: WS40 S30 T30 Ag30 W9 Mag4, initiative: 40, spells: ["spring bloom"]}
  blue: {profile: WS40 S30 T30 Ag30 W30, initiative: 31}
  play: ["cast spring bloom | 10,9,8,7"]
  told: ["against 18", "The GM applies spring bloom"]
- entry: geyser
  red: {profile: WS40 S30 T30 Ag30 W9 Mag4, initiative: 40, spells: ["geyser"]}
  blue: {profile: WS40 S30 T30 Ag30 W30, initiative: 31}
  scenario: {map: mind}
  play: ["cast geyser at Blue | 10,9,8,7,60,9,99,2"]
  told: ["against 22", "Blue takes 10 damage", "stunned for 2 rounds"]
- entry: winter frost
  red: {profile: WS40 S30 T30 Ag30 W9 Mag4, initiative: 40, spells: ["winter frost"]}
  blue: {profile: WS40 S30 T30 Ag30 W30, initiative: 31}
  scenario: {map: mind}
  play: ["cast winter frost at Blue | 10,9,8,7,60,9,99"]
  told: ["against 25", "Blue takes 10 damage", "stunned for 1 round"]
- entry: cure blight
  red: {profile: WS40 S30 T30 Ag30 W9 Mag4, initiative: 40, spells: ["cure blight"]}
  blue: {profile: WS40 S30 T30 Ag30 W30, initiative: 31}
  play: ["cast cure blight | 10,9,8,7"]
  told: ["against 27", "The GM applies cure blight"]
- entry: dazzling brightness
  red: {profile: WS40 S30 T30 Ag30 W9 Mag4, initiative: 40, spells: ["dazzling brightness"]}
  blue: {profile: WS40 S30 T30 Ag30 W30, initiative: 31, weapons: [sword]}
  scenario: {map: mind, distance: 8}
  play: ["cast dazzling brightness at Blue | 10,9,8,7,5", "end", "move to Red", "attack Red | 99"]
  told: ["against 5", "-10 dazzling brightness"]
- entry: radiant gaze
  red: {profile: WS40 S30 T30 Ag30 W9 Mag4, initiative: 40, spells: ["radiant gaze"]}
  blue: {profile: WS40 S30 T30 Ag30 W30, initiative: 31}
  play: ["cast radiant gaze at Blue | 10,9,8,7,60,9"]
  told: ["against 7", "Blue takes 12 damage"]
- entry: shimmering cloak
  red: {profile: WS40 S30 T30 Ag30 W9 Mag4, initiative: 40, spells: ["shimmering cloak"]}
  blue: {profile: WS40 S30 T30 Ag30 W30, initiative: 31}
  play: ["cast shimmering cloak | 10,9,8,7"]
  told: ["against 8", "The GM applies shimmering cloak"]
- entry: healing of hysh
  red: {profile: WS40 S30 T30 Ag30 W9 Mag4, initiative: 40, spells: ["healing of hysh"], wounds: 2}
  blue: {profile: WS40 S30 T30 Ag30 W30, initiative: 31}
  play: ["cast healing of hysh | 10,9,8,7"]
  told: ["against 10", "Red regains 4 Wounds"]
- entry: banish
  red: {profile: WS40 S30 T30 Ag30 W9 Mag4, initiative: 40, spells: ["banish"]}
  blue: {profile: WS40 S30 T30 Ag30 W30, initiative: 31}
  play: ["cast banish | 10,9,8,7"]
  told: ["against 13", "The GM applies banish"]
- entry: inspiration
  red: {profile: WS40 S30 T30 Ag30 W9 Mag4, initiative: 40, spells: ["inspiration"]}
  blue: {profile: WS40 S30 T30 Ag30 W30, initiative: 31}
  play: ["cast inspiration | 10,9,8,7"]
  told: ["against 16", "The GM applies inspiration"]
- entry: eyes of truth
  red: {profile: WS40 S30 T30 Ag30 W9 Mag4, initiative: 40, spells: ["eyes of truth"], wounds: 2}
  blue: {profile: WS40 S30 T30 Ag30 W30, initiative: 31}
  play: ["cast eyes of truth | 10,9,8,7"]
  told: ["against 20", "Red is under the effect of eyes of truth, for 4 rounds"]
- entry: blinding light
  red: {profile: WS40 S30 T30 Ag30 W9 Mag4, initiative: 40, spells: ["blinding light"]}
  blue: {profile: WS40 S30 T30 Ag30 W30, initiative: 31, weapons: [sword]}
  scenario: {map: mind, distance: 8}
  play: ["cast blinding light at Blue | 10,9,8,7,99,5", "end", "Blue: test WS | 99"]
  told: ["against 24", "-30 blinding light"]
- entry: daemonbane
  red: {profile: WS40 S30 T30 Ag30 W9 Mag4, initiative: 40, spells: ["daemonbane"]}
  blue: {profile: WS40 S30 T30 Ag30 W30, initiative: 31, tags: [daemon]}
  scenario: {map: mind}
  play: ["cast daemonbane at Blue | 10,9,8,7,99"]
  told: ["against 26", "Blue fails to resist daemonbane"]
- entry: pillar of radiance
  red: {profile: WS40 S30 T30 Ag30 W9 Mag4, initiative: 40, spells: ["pillar of radiance"]}
  blue: {profile: WS40 S30 T30 Ag30 W30, initiative: 31, weapons: [sword]}
  scenario: {map: mind, distance: 8}
  play: ["cast pillar of radiance at Blue | 10,9,8,7,60,9,99,5", "end", "move to Red", "attack Red | 99"]
  told: ["against 28", "-10 pillar of radiance"]
- entry: guard of steel
  red: {profile: WS40 S30 T30 Ag30 W9 Mag4, initiative: 40, spells: ["guard of steel"]}
  blue: {profile: WS40 S30 T30 Ag30 W30, initiative: 31, weapons: [sword]}
  play: ["cast guard of steel | 10,9,8,7", "end", "attack Red | 99"]
  told: ["against 5", "-10 guard of steel"]
- entry: law of logic
  red: {profile: WS40 S30 T30 Ag30 W9 Mag4, initiative: 40, spells: ["law of logic"]}
  blue: {profile: WS40 S30 T30 Ag30 W30, initiative: 31}
  play: ["cast law of logic | 10,9,8,7", "Red: test WP | 99"]
  told: ["against 7", "+20 law of logic"]
- entry: curse of rust
  red: {profile: WS40 S30 T30 Ag30 W9 Mag4, initiative: 40, spells: ["curse of rust"]}
  blue: {profile: WS40 S30 T30 Ag30 W30, initiative: 31}
  play: ["cast curse of rust | 10,9,8,7"]
  told: ["against 9", "The GM applies curse of rust"]
- entry: silver arrows of arha
  red: {profile: WS40 S30 T30 Ag30 W9 Mag4, initiative: 40, spells: ["silver arrows of arha"]}
  blue: {profile: WS40 S30 T30 Ag30 W30, initiative: 31}
  play: ["cast silver arrows of arha at Blue | 10,9,8,7,60,9,60,4,60,5,60,6"]
  told: ["against 13", "takes 9 damage", "takes 4 damage", "takes 5 damage", "takes 6 damage"]
- entry: armour of lead
  red: {profile: WS40 S30 T30 Ag30 W9 Mag4, initiative: 40, spells: ["armour of lead"]}
  blue: {profile: WS40 S30 T30 Ag30 W30, initiative: 31, weapons: [sword]}
  scenario: {map: mind, distance: 6}
  play: ["cast armour of lead at Blue | 10,9,8,7", "end", "move to Red", "attack Red | 99"]
  told: ["against 14", "-10 armour of lead"]
- entry: trial and error
  red: {profile: WS40 S30 T30 Ag30 W9 Mag4, initiative: 40, spells: ["trial and error"], weapons: [sword]}
  blue: {profile: WS40 S30 T30 Ag30 W30, initiative: 31}
  play: ["cast trial and error | 10,9,8,7", "attack Blue | 99,98"]
  told: ["against 16", "Red rolls again for trial and error"]
- entry: transformation of metal
  red: {profile: WS40 S30 T30 Ag30 W9 Mag4, initiative: 40, spells: ["transformation of metal"]}
  blue: {profile: WS40 S30 T30 Ag30 W30, initiative: 31}
  play: ["cast transformation of metal | 10,9,8,7"]
  told: ["against 18", "The GM applies transformation of metal"]
- entry: enchant item
  red: {profile: WS40 S30 T30 Ag30 W9 Mag4, initiative: 40, spells: ["enchant item"]}
  blue: {profile: WS40 S30 T30 Ag30 W30, initiative: 31}
  play: ["cast enchant item | 10,9,8,7"]
  told: ["against 21", "The GM applies enchant item"]
- entry: transmutation of the unstable mind
  red: {profile: WS40 S30 T30 Ag30 W9 Mag4, initiative: 40, spells: ["transmutation of the unstable mind"]}
  blue: {profile: WS40 S30 T30 Ag30 W30, initiative: 31}
  play: ["cast transmutation of the unstable mind | 10,9,8,7"]
  told: ["against 23", "The GM applies transmutation of the unstable mind"]
- entry: law of gold
  red: {profile: WS40 S30 T30 Ag30 W9 Mag4, initiative: 40, spells: ["law of gold"]}
  blue: {profile: WS40 S30 T30 Ag30 W30, initiative: 31}
  play: ["cast law of gold | 10,9,8,7"]
  told: ["against 26", "The GM applies law of gold"]
- entry: shadowcloak
  red: {profile: WS40 S30 T30 Ag30 W9 Mag4, initiative: 40, spells: ["shadowcloak"]}
  blue: {profile: WS40 S30 T30 Ag30 W30, initiative: 31}
  play: ["cast shadowcloak | 10,9,8,7"]
  told: ["against 5", "The GM applies shadowcloak"]
- entry: doppelganger
  red: {profile: WS40 S30 T30 Ag30 W9 Mag4, initiative: 40, spells: ["doppelganger"]}
  blue: {profile: WS40 S30 T30 Ag30 W30, initiative: 31}
  play: ["cast doppelganger | 10,9,8,7"]
  told: ["against 7", "The GM applies doppelganger"]
- entry: bewilder
  red: {profile: WS40 S30 T30 Ag30 W9 Mag4, initiative: 40, spells: ["bewilder"]}
  blue: {profile: WS40 S30 T30 Ag30 W30, initiative: 31}
  play: ["cast bewilder at Blue | 10,9,8,7,99"]
  told: ["against 8", "The GM applies bewilder"]
- entry: cloak activity
  red: {profile: WS40 S30 T30 Ag30 W9 Mag4, initiative: 40, spells: ["cloak activity"]}
  blue: {profile: WS40 S30 T30 Ag30 W30, initiative: 31}
  play: ["cast cloak activity | 10,9,8,7"]
  told: ["against 12", "The GM applies cloak activity"]
- entry: pall of darkness
  red: {profile: WS40 S30 T30 Ag30 W9 Mag4, initiative: 40, spells: ["pall of darkness"]}
  blue: {profile: WS40 S30 T30 Ag30 W30, initiative: 31}
  play: ["cast pall of darkness | 10,9,8,7"]
  told: ["against 15", "The GM applies pall of darkness"]
- entry: shroud of invisibility
  red: {profile: WS40 S30 T30 Ag30 W9 Mag4, initiative: 40, spells: ["shroud of invisibility"], wounds: 2, weapons: [sword]}
  blue: {profile: WS40 S30 T30 Ag30 W30, initiative: 31}
  play: ["cast shroud of invisibility | 10,9,8,7,3", "attack Blue | 99"]
  told: ["against 17", "+20 shroud of invisibility"]
- entry: dread aspect
  red: {profile: WS40 S30 T30 Ag30 W9 Mag4, initiative: 40, spells: ["dread aspect"]}
  blue: {profile: WS40 S30 T30 Ag30 W30, initiative: 31}
  play: ["cast dread aspect | 10,9,8,7", "end | 1"]
  told: ["against 21", "Blue masters the terror of Red"]
- entry: shadow knives
  red: {profile: WS40 S30 T30 Ag30 W9 Mag4, initiative: 40, spells: ["shadow knives"]}
  blue: {profile: WS40 S30 T30 Ag30 W30, initiative: 31, armour: 4}
  play: ["cast shadow knives at Blue | 10,9,8,7,60,9,60,1,60,1,60,1"]
  told: ["against 22", "Blue takes 9 damage"]
- entry: illusion
  red: {profile: WS40 S30 T30 Ag30 W9 Mag4, initiative: 40, spells: ["illusion"]}
  blue: {profile: WS40 S30 T30 Ag30 W30, initiative: 31}
  play: ["cast illusion | 10,9,8,7"]
  told: ["against 24", "The GM applies illusion"]
- entry: universal confusion
  red: {profile: WS40 S30 T30 Ag30 W9 Mag4, initiative: 40, spells: ["universal confusion"]}
  blue: {profile: WS40 S30 T30 Ag30 W30, initiative: 31}
  scenario: {map: mind}
  play: ["cast universal confusion at Blue | 10,9,8,7,99"]
  told: ["against 27", "Blue fails to resist universal confusion"]
- entry: vision of torment
  red: {profile: WS40 S30 T30 Ag30 W9 Mag4, initiative: 40, spells: ["vision of torment"]}
  blue: {profile: WS40 S30 T30 Ag30 W30, initiative: 31}
  play: ["cast vision of torment at Blue | 10,9,8,7,1,99"]
  told: ["against 7", "Blue is stunned for 1 round"]
- entry: boon of chaos
  red: {profile: WS40 S30 T30 Ag30 W9 Mag4, initiative: 40, spells: ["boon of chaos"], weapons: [sword]}
  blue: {profile: WS40 S30 T30 Ag30 W30, initiative: 31}
  play: ["cast boon of chaos | 10,9,8,7,1", "attack Blue | 99"]
  told: ["against 9", "+10 boon of chaos"]
- entry: summon lesser daemon
  red: {profile: WS40 S30 T30 Ag30 W9 Mag4, initiative: 40, spells: ["summon lesser daemon"]}
  blue: {profile: WS40 S30 T30 Ag30 W30, initiative: 31}
  play: ["cast summon lesser daemon | 10,9,8,7,1"]
  told: ["against 12", "The GM applies summon lesser daemon"]
- entry: burning blood
  red: {profile: WS40 S30 T30 Ag30 W9 Mag4, initiative: 40, spells: ["burning blood"]}
  blue: {profile: WS40 S30 T30 Ag30 W30, initiative: 31}
  play: ["cast burning blood at Blue | 10,9,8,7,1,60,9,60,1,60,1,60,1"]
  told: ["against 13", "Blue takes 10 damage"]
- entry: lure of chaos
  red: {profile: WS40 S30 T30 Ag30 W9 Mag4, initiative: 40, spells: ["lure of chaos"]}
  blue: {profile: WS40 S30 T30 Ag30 W30, initiative: 31}
  play: ["cast lure of chaos at Blue | 10,9,8,7,1,99"]
  told: ["against 16", "The GM applies lure of chaos"]
- entry: dark hand of destruction
  red: {profile: WS40 S30 T30 Ag30 W9 Mag4, initiative: 40, spells: ["dark hand of destruction"]}
  blue: {profile: WS40 S30 T30 Ag30 W30, initiative: 31}
  play: ["cast dark hand of destruction | 10,9,8,7,1", "attack Blue | 1,9"]
  told: ["against 17", "+10 dark hand", "Blue takes 13 damage"]
- entry: touch of chaos
  red: {profile: WS40 S30 T30 Ag30 W9 Mag4, initiative: 40, spells: ["touch of chaos"]}
  blue: {profile: WS40 S30 T30 Ag30 W30, initiative: 31}
  play: ["cast touch of chaos at Blue | 10,9,8,7,1,1,99"]
  told: ["against 20", "The GM applies touch of chaos"]
- entry: veil of corruption
  red: {profile: WS40 S30 T30 Ag30 W9 Mag4, initiative: 40, spells: ["veil of corruption"]}
  blue: {profile: WS40 S30 T30 Ag30 W30, initiative: 31}
  scenario: {map: mind}
  play: ["cast veil of corruption at Blue | 10,9,8,7,1,99"]
  told: ["against 24", "Blue takes 1 damage"]
- entry: summon daemon pack
  red: {profile: WS40 S30 T30 Ag30 W9 Mag4, initiative: 40, spells: ["summon daemon pack"]}
  blue: {profile: WS40 S30 T30 Ag30 W30, initiative: 31}
  play: ["cast summon daemon pack | 10,9,8,7,1"]
  told: ["against 25", "The GM applies summon daemon pack"]
- entry: word of pain
  red: {profile: WS40 S30 T30 Ag30 W9 Mag4, initiative: 40, spells: ["word of pain"], wounds: 2}
  blue: {profile: WS40 S30 T30 Ag30 W30, initiative: 31}
  play: ["cast word of pain | 10,9,8,7,1,60,9,99"]
  told: ["against 27", "Blue takes 14 damage", "Blue is stunned for 1 round"]
- entry: face of death
  red: {profile: WS40 S30 T30 Ag30 W9 Mag4, initiative: 40, spells: ["face of death"]}
  blue: {profile: WS40 S30 T30 Ag30 W30, initiative: 31}
  play: ["cast face of death | 10,9,8,7,1", "end | 1"]
  told: ["against 6", "Blue masters the fear of Red"]
- entry: re-animate
  red: {profile: WS40 S30 T30 Ag30 W9 Mag4, initiative: 40, spells: ["re-animate"]}
  blue: {profile: WS40 S30 T30 Ag30 W30, initiative: 31}
  play: ["cast re-animate | 10,9,8,7,1"]
  told: ["against 8", "The GM applies re-animate"]
- entry: invigorating vitae
  red: {profile: WS40 S30 T30 Ag30 W9 Mag4, initiative: 40, spells: ["invigorating vitae"], wounds: 2}
  blue: {profile: WS40 S30 T30 Ag30 W30, initiative: 31}
  play: ["cast invigorating vitae | 10,9,8,7,1,3"]
  told: ["against 11", "Red regains 3 Wounds"]
- entry: hand of dust
  red: {profile: WS40 S30 T30 Ag30 W9 Mag4, initiative: 40, spells: ["hand of dust"]}
  blue: {profile: WS40 S30 T30 Ag30 W30, initiative: 31}
  play: ["cast hand of dust at Blue | 10,9,8,7,1,1,7"]
  told: ["against 13", "Blue takes 7 damage"]
- entry: call of vanhel
  red: {profile: WS40 S30 T30 Ag30 W9 Mag4, initiative: 40, spells: ["call of vanhel"]}
  blue: {profile: WS40 S30 T30 Ag30 W30, initiative: 31}
  play: ["cast call of vanhel | 10,9,8,7,1"]
  told: ["against 15", "The GM applies call of vanhel"]
- entry: control undead
  red: {profile: WS40 S30 T30 Ag30 W9 Mag4, initiative: 40, spells: ["control undead"]}
  blue: {profile: WS40 S30 T30 Ag30 W30, initiative: 31}
  play: ["cast control undead | 10,9,8,7,1"]
  told: ["against 17", "The GM applies control undead"]
- entry: corpse flesh
  red: {profile: WS40 S30 T30 Ag30 W9 Mag4, initiative: 40, spells: ["corpse flesh"], wounds: 2}
  blue: {profile: WS40 S30 T30 Ag30 W30, initiative: 31, weapons: [sword]}
  play: ["cast corpse flesh | 10,9,8,7,1", "end", "attack Red | 1,9,100"]
  told: ["against 19", "Red takes a +3 critical"]
- entry: raise the dead
  red: {profile: WS40 S30 T30 Ag30 W9 Mag4, initiative: 40, spells: ["raise the dead"]}
  blue: {profile: WS40 S30 T30 Ag30 W30, initiative: 31}
  play: ["cast raise the dead | 10,9,8,7,1"]
  told: ["against 22", "The GM applies raise the dead"]
- entry: spell of awakening
  red: {profile: WS40 S30 T30 Ag30 W9 Mag4, initiative: 40, spells: ["spell of awakening"]}
  blue: {profile: WS40 S30 T30 Ag30 W30, initiative: 31}
  play: ["cast spell of awakening | 10,9,8,7,1"]
  told: ["against 24", "The GM applies spell of awakening"]
- entry: banish undead
  red: {profile: WS40 S30 T30 Ag30 W9 Mag4, initiative: 40, spells: ["banish undead"]}
  blue: {profile: WS40 S30 T30 Ag30 W30, initiative: 31, tags: [undead]}
  scenario: {map: mind}
  play: ["cast banish undead at Blue | 10,9,8,7,1,60,9"]
  told: ["against 26", "Blue takes 11 damage"]
- entry: blessed voyage
  red: {profile: WS40 S30 T30 Ag30 W9 Mag4, initiative: 40, spells: ["blessed voyage"]}
  blue: {profile: WS40 S30 T30 Ag30 W30, initiative: 31}
  play: ["cast blessed voyage | 10,9,8,7"]
  told: ["against 5", "The GM applies blessed voyage"]
- entry: breathe underwater
  red: {profile: WS40 S30 T30 Ag30 W9 Mag4, initiative: 40, spells: ["breathe underwater"]}
  blue: {profile: WS40 S30 T30 Ag30 W30, initiative: 31}
  play: ["cast breathe underwater | 10,9,8,7"]
  told: ["against 7", "The GM applies breathe underwater"]
- entry: water blast
  red: {profile: WS40 S30 T30 Ag30 W9 Mag4, initiative: 40, spells: ["water blast"]}
  blue: {profile: WS40 S30 T30 Ag30 W30, initiative: 31}
  play: ["cast water blast at Blue | 10,9,8,7,60,9,99"]
  told: ["against 10", "Blue takes 10 damage", "Blue is knocked prone"]
- entry: water walk
  red: {profile: WS40 S30 T30 Ag30 W9 Mag4, initiative: 40, spells: ["water walk"]}
  blue: {profile: WS40 S30 T30 Ag30 W30, initiative: 31}
  play: ["cast water walk | 10,9,8,7"]
  told: ["against 14", "The GM applies water walk"]
- entry: becalm
  red: {profile: WS40 S30 T30 Ag30 W9 Mag4, initiative: 40, spells: ["becalm"]}
  blue: {profile: WS40 S30 T30 Ag30 W30, initiative: 31}
  play: ["cast becalm | 10,9,8,7"]
  told: ["against 16", "The GM applies becalm"]
- entry: curse of the albatross
  red: {profile: WS40 S30 T30 Ag30 W9 Mag4, initiative: 40, spells: ["curse of the albatross"], weapons: [sword]}
  blue: {profile: WS40 S30 T30 Ag30 W30, initiative: 31, wounds: 2}
  play: ["cast curse of the albatross at Blue | 10,9,8,7", "attack Blue | 1,3,100"]
  told: ["against 19", "Blue takes a +3 critical"]
- entry: preserve corpse
  red: {profile: WS40 S30 T30 Ag30 W9 Mag4, initiative: 40, spells: ["preserve corpse"]}
  blue: {profile: WS40 S30 T30 Ag30 W30, initiative: 31}
  play: ["cast preserve corpse | 10,9,8,7"]
  told: ["against 5", "The GM applies preserve corpse"]
- entry: sign of the raven
  red: {profile: WS40 S30 T30 Ag30 W9 Mag4, initiative: 40, spells: ["sign of the raven"], wounds: 2, weapons: [sword]}
  blue: {profile: WS40 S30 T30 Ag30 W30, initiative: 31}
  play: ["cast sign of the raven | 10,9,8,7", "attack Blue | 1,9"]
  told: ["against 9", "Blue takes 10 damage"]
- entry: dream message
  red: {profile: WS40 S30 T30 Ag30 W9 Mag4, initiative: 40, spells: ["dream message"]}
  blue: {profile: WS40 S30 T30 Ag30 W30, initiative: 31}
  play: ["cast dream message | 10,9,8,7"]
  told: ["against 10", "The GM applies dream message"]
- entry: destroy undead
  red: {profile: WS40 S30 T30 Ag30 W9 Mag4, initiative: 40, spells: ["destroy undead"]}
  blue: {profile: WS40 S30 T30 Ag30 W30, initiative: 31, talents: [undead]}
  play: ["cast destroy undead at Blue | 10,9,8,7,1,9"]
  told: ["against 13", "Blue takes 14 damage"]
- entry: vision of morr
  red: {profile: WS40 S30 T30 Ag30 W9 Mag4, initiative: 40, spells: ["vision of morr"]}
  blue: {profile: WS40 S30 T30 Ag30 W30, initiative: 31}
  play: ["cast vision of morr | 10,9,8,7"]
  told: ["against 15", "The GM applies vision of morr"]
- entry: sleep of death
  red: {profile: WS40 S30 T30 Ag30 W9 Mag4, initiative: 40, spells: ["sleep of death"]}
  blue: {profile: WS40 S30 T30 Ag30 W30, initiative: 31}
  scenario: {map: mind}
  play: ["cast sleep of death at Blue | 10,9,8,7,99,4"]
  told: ["against 20", "Blue is stunned for 4 rounds"]
- entry: spear of myrmidia
  red: {profile: WS40 S30 T30 Ag30 W9 Mag4, initiative: 40, spells: ["spear of myrmidia"], weapons: [spear]}
  blue: {profile: WS40 S30 T30 Ag30 W30, initiative: 31, armour: 2}
  play: ["cast spear of myrmidia | 10,9,8,7", "attack Blue | 1,9"]
  told: ["against 5", "Blue takes 8 damage"]
- entry: inspired leadership
  red: {profile: WS40 S30 T30 Ag30 W9 Mag4, initiative: 40, spells: ["inspired leadership"]}
  blue: {profile: WS40 S30 T30 Ag30 W30, initiative: 31}
  play: ["cast inspired leadership | 10,9,8,7", "gm effect Blue mask {trait: frightening}", "end", "end | 99,1"]
  told: ["against 7", "Red rolls again for inspired leadership"]
- entry: skill of combat
  red: {profile: WS40 S30 T30 Ag30 W9 Mag4, initiative: 40, spells: ["skill of combat"], weapons: [sword]}
  blue: {profile: WS40 S30 T30 Ag30 W30, initiative: 31}
  play: ["cast skill of combat | 10,9,8,7", "attack Blue | 99"]
  told: ["against 10", "+10 skill of combat"]
- entry: quick strike
  red: {profile: WS40 S30 T30 Ag30 W9 Mag4, initiative: 40, spells: ["quick strike"], weapons: [sword]}
  blue: {profile: WS40 S30 T30 Ag30 W30, initiative: 31}
  play: ["cast quick strike | 10,9,8,7", "end", "end", "swift attack Blue | 99,99"]
  told: ["against 14", "Red misses Blue", "Red misses Blue"]
- entry: dismay foe
  red: {profile: WS40 S30 T30 Ag30 W9 Mag4, initiative: 40, spells: ["dismay foe"]}
  blue: {profile: WS40 S30 T30 Ag30 W30, initiative: 31}
  play: ["cast dismay foe | 10,9,8,7"]
  told: ["against 16", "The GM applies dismay foe"]
- entry: shield of myrmidia
  red: {profile: WS40 S30 T30 Ag30 W9 Mag4, initiative: 40, spells: ["shield of myrmidia"]}
  blue: {profile: WS40 S30 T30 Ag30 W30, initiative: 31, weapons: [sword]}
  play: ["cast shield of myrmidia | 10,9,8,7", "end", "attack Red | 1,9"]
  told: ["against 20", "Red takes 8 damage"]
- entry: stealth of ranald
  red: {profile: WS40 S30 T30 Ag30 W9 Mag4, initiative: 40, spells: ["stealth of ranald"]}
  blue: {profile: WS40 S30 T30 Ag30 W30, initiative: 31}
  play: ["cast stealth of ranald | 10,9,8,7"]
  told: ["against 5", "The GM applies stealth of ranald"]
- entry: good fortune
  red: {profile: WS40 S30 T30 Ag30 W9 Mag4, initiative: 40, spells: ["good fortune"], weapons: [sword]}
  blue: {profile: WS40 S30 T30 Ag30 W30, initiative: 31}
  play: ["cast good fortune | 10,9,8,7", "attack Blue | 99,98"]
  told: ["against 7", "Red rolls again for good fortune"]
- entry: open
  red: {profile: WS40 S30 T30 Ag30 W9 Mag4, initiative: 40, spells: ["open"]}
  blue: {profile: WS40 S30 T30 Ag30 W30, initiative: 31}
  play: ["cast open | 10,9,8,7"]
  told: ["against 9", "The GM applies open"]
- entry: bamboozle
  red: {profile: WS40 S30 T30 Ag30 W9 Mag4, initiative: 40, spells: ["bamboozle"]}
  blue: {profile: WS40 S30 T30 Ag30 W30, initiative: 31}
  play: ["cast bamboozle | 10,9,8,7"]
  told: ["against 14", "The GM applies bamboozle"]
- entry: trapsense
  red: {profile: WS40 S30 T30 Ag30 W9 Mag4, initiative: 40, spells: ["trapsense"]}
  blue: {profile: WS40 S30 T30 Ag30 W30, initiative: 31}
  play: ["cast trapsense | 10,9,8,7"]
  told: ["against 16", "The GM applies trapsense"]
- entry: bountiful fortune
  red: {profile: WS40 S30 T30 Ag30 W9 Mag4, initiative: 40, spells: ["bountiful fortune"], weapons: [sword]}
  blue: {profile: WS40 S30 T30 Ag30 W30, initiative: 31}
  play: ["cast bountiful fortune | 10,9,8,7", "attack Blue | 99,98"]
  told: ["against 20", "Red rolls again for bountiful fortune"]
- entry: cure poison
  red: {profile: WS40 S30 T30 Ag30 W9 Mag4, initiative: 40, spells: ["cure poison"]}
  blue: {profile: WS40 S30 T30 Ag30 W30, initiative: 31}
  play: ["cast cure poison | 10,9,8,7"]
  told: ["against 4", "The GM applies cure poison"]
- entry: cure wounds
  red: {profile: WS40 S30 T30 Ag30 W9 Mag4, initiative: 40, spells: ["cure wounds"], wounds: 2}
  blue: {profile: WS40 S30 T30 Ag30 W30, initiative: 31}
  play: ["cast cure wounds | 10,9,8,7,1"]
  told: ["against 6", "Red regains 5 Wounds"]
- entry: cure disease
  red: {profile: WS40 S30 T30 Ag30 W9 Mag4, initiative: 40, spells: ["cure disease"]}
  blue: {profile: WS40 S30 T30 Ag30 W30, initiative: 31}
  play: ["cast cure disease | 10,9,8,7"]
  told: ["against 11", "The GM applies cure disease"]
- entry: martyr
  red: {profile: WS40 S30 T30 Ag30 W9 Mag4, initiative: 40, spells: ["martyr"]}
  blue: {profile: WS40 S30 T30 Ag30 W30, initiative: 31}
  play: ["cast martyr | 10,9,8,7"]
  told: ["against 14", "The GM applies martyr"]
- entry: purify
  red: {profile: WS40 S30 T30 Ag30 W9 Mag4, initiative: 40, spells: ["purify"]}
  blue: {profile: WS40 S30 T30 Ag30 W30, initiative: 31, tags: [nurgle]}
  play: ["cast purify at Blue | 10,9,8,7,7"]
  told: ["against 16", "Blue takes 7 damage"]
- entry: cure insanity
  red: {profile: WS40 S30 T30 Ag30 W9 Mag4, initiative: 40, spells: ["cure insanity"]}
  blue: {profile: WS40 S30 T30 Ag30 W30, initiative: 31}
  play: ["cast cure insanity | 10,9,8,7"]
  told: ["against 20", "The GM applies cure insanity"]
- entry: hammer of sigmar
  red: {profile: WS40 S30 T30 Ag30 W9 Mag4, initiative: 40, spells: ["hammer of sigmar"], wounds: 2, weapons: [sword]}
  blue: {profile: WS40 S30 T30 Ag30 W30, initiative: 31}
  play: ["cast hammer of sigmar | 10,9,8,7", "attack Blue | 1,2,9"]
  told: ["against 5", "Blue takes 9 damage"]
- entry: armour of righteousness
  red: {profile: WS40 S30 T30 Ag30 W9 Mag4, initiative: 40, spells: ["armour of righteousness"]}
  blue: {profile: WS40 S30 T30 Ag30 W30, initiative: 31, weapons: [sword]}
  play: ["cast armour of righteousness | 10,9,8,7", "end", "attack Red | 1,9"]
  told: ["against 6", "Red takes 8 damage"]
- entry: healing hand
  red: {profile: WS40 S30 T30 Ag30 W9 Mag4, initiative: 40, spells: ["healing hand"], wounds: 2}
  blue: {profile: WS40 S30 T30 Ag30 W30, initiative: 31}
  play: ["cast healing hand | 10,9,8,7,3"]
  told: ["against 12", "Red regains 3 Wounds"]
- entry: beacon of courage
  red: {profile: WS40 S30 T30 Ag30 W9 Mag4, initiative: 40, spells: ["beacon of courage"]}
  blue: {profile: WS40 S30 T30 Ag30 W30, initiative: 31}
  play: ["gm set Red frightened true", "cast beacon of courage | 10,9,8,7"]
  told: ["against 14", "Red takes heart"]
- entry: comet of sigmar
  red: {profile: WS40 S30 T30 Ag30 W9 Mag4, initiative: 40, spells: ["comet of sigmar"]}
  blue: {profile: WS40 S30 T30 Ag30 W30, initiative: 31}
  play: ["cast comet of sigmar at Blue | 10,9,8,7,60,9"]
  told: ["against 16", "Blue takes 12 damage"]
- entry: soulfire
  red: {profile: WS40 S30 T30 Ag30 W9 Mag4, initiative: 40, spells: ["soulfire"], wounds: 2}
  blue: {profile: WS40 S30 T30 Ag30 W30, initiative: 31, talents: [undead], armour: 2}
  play: ["cast soulfire | 10,9,8,7,60,9"]
  told: ["against 20", "Blue takes 11 damage"]
- entry: beast friend
  red: {profile: WS40 S30 T30 Ag30 W9 Mag4, initiative: 40, spells: ["beast friend"]}
  blue: {profile: WS40 S30 T30 Ag30 W30, initiative: 31}
  play: ["cast beast friend | 10,9,8,7"]
  told: ["against 4", "The GM applies beast friend"]
- entry: stag's leap
  red: {profile: WS40 S30 T30 Ag30 W9 Mag4, initiative: 40, spells: ["stag's leap"], wounds: 2}
  blue: {profile: WS40 S30 T30 Ag30 W30, initiative: 31}
  play: ["cast stag's leap | 10,9,8,7"]
  told: ["against 6", "Red is under the effect of stag's leap"]
- entry: tanglefoot
  red: {profile: WS40 S30 T30 Ag30 W9 Mag4, initiative: 40, spells: ["tanglefoot"]}
  blue: {profile: WS40 S30 T30 Ag30 W30, initiative: 31}
  scenario: {map: mind}
  play: ["cast tanglefoot at Blue | 10,9,8,7,99"]
  told: ["against 8", "Blue is under the effect of tanglefoot"]
- entry: thunderclap
  red: {profile: WS40 S30 T30 Ag30 W9 Mag4, initiative: 40, spells: ["thunderclap"]}
  blue: {profile: WS40 S30 T30 Ag30 W30, initiative: 31}
  scenario: {map: mind}
  play: ["cast thunderclap at Blue | 10,9,8,7,99"]
  told: ["against 12", "Blue is stunned for 1 round"]
- entry: bear's paw
  red: {profile: WS40 S30 T30 Ag30 W9 Mag4, initiative: 40, spells: ["bear's paw"], wounds: 2, weapons: [sword]}
  blue: {profile: WS40 S30 T30 Ag30 W30, initiative: 31}
  play: ["cast bear's paw | 10,9,8,7", "attack Blue | 1,9"]
  told: ["against 15", "Blue takes 11 damage"]
- entry: rhya's comfort
  red: {profile: WS40 S30 T30 Ag30 W9 Mag4, initiative: 40, spells: ["rhya's comfort"]}
  blue: {profile: WS40 S30 T30 Ag30 W30, initiative: 31}
  play: ["cast rhya's comfort | 10,9,8,7"]
  told: ["against 18", "The GM applies rhya's comfort"]
- entry: winter's chill
  red: {profile: WS40 S30 T30 Ag30 W9 Mag4, initiative: 40, spells: ["winter's chill"]}
  blue: {profile: WS40 S30 T30 Ag30 W30, initiative: 31, weapons: [sword]}
  play: ["cast winter's chill | 10,9,8,7", "end", "attack Red | 99"]
  told: ["against 5", "-10 winter's chill"]
- entry: battle fury
  red: {profile: WS40 S30 T30 Ag30 W9 Mag4, initiative: 40, spells: ["battle fury"], weapons: [sword]}
  blue: {profile: WS40 S30 T30 Ag30 W30, initiative: 31}
  play: ["cast battle fury | 10,9,8,7", "end", "end", "swift attack Blue | 99,99"]
  told: ["against 7", "Red misses Blue", "Red misses Blue"]
- entry: howl of the wolf
  red: {profile: WS40 S30 T30 Ag30 W9 Mag4, initiative: 40, spells: ["howl of the wolf"]}
  blue: {profile: WS40 S30 T30 Ag30 W30, initiative: 31}
  play: ["cast howl of the wolf | 10,9,8,7"]
  told: ["against 11", "The GM applies howl of the wolf"]
- entry: ulric's gift
  red: {profile: WS40 S30 T30 Ag30 W9 Mag4, initiative: 40, spells: ["ulric's gift"], wounds: 2}
  blue: {profile: WS40 S30 T30 Ag30 W30, initiative: 31}
  play: ["cast ulric's gift | 10,9,8,7", "end", "end", "frenzy"]
  told: ["against 15", "Red works up a frenzy"]
- entry: heart of the wolf
  red: {profile: WS40 S30 T30 Ag30 W9 Mag4, initiative: 40, spells: ["heart of the wolf"]}
  blue: {profile: WS40 S30 T30 Ag30 W30, initiative: 31}
  play: ["cast heart of the wolf | 10,9,8,7", "gm effect Blue mask {trait: frightening}", "end", "end"]
  told: ["against 18", "no roll, for heart of the wolf"]
- entry: ice storm
  red: {profile: WS40 S30 T30 Ag30 W9 Mag4, initiative: 40, spells: ["ice storm"]}
  blue: {profile: WS40 S30 T30 Ag30 W30, initiative: 31}
  scenario: {map: mind}
  play: ["cast ice storm at Blue | 10,9,8,7,60,9,99"]
  told: ["against 20", "Blue takes 11 damage", "Blue is stunned for 1 round"]
- entry: shackles of verena
  red: {profile: WS40 S30 T30 Ag30 W9 Mag4, initiative: 40, spells: ["shackles of verena"]}
  blue: {profile: WS40 S30 T30 Ag30 W30, initiative: 31}
  play: ["cast shackles of verena at Blue | 10,9,8,7,99"]
  told: ["against 6", "Blue is stunned for 1 round"]
- entry: the past revealed
  red: {profile: WS40 S30 T30 Ag30 W9 Mag4, initiative: 40, spells: ["the past revealed"]}
  blue: {profile: WS40 S30 T30 Ag30 W30, initiative: 31}
  play: ["cast the past revealed | 10,9,8,7"]
  told: ["against 8", "The GM applies the past revealed"]
- entry: sword of justice
  red: {profile: WS40 S30 T30 Ag30 W9 Mag4, initiative: 40, spells: ["sword of justice"], weapons: [sword]}
  blue: {profile: WS40 S30 T30 Ag30 W30, initiative: 31}
  play: ["cast sword of justice | 10,9,8,7", "attack Blue | 99"]
  told: ["against 10", "+10 sword of justice"]
- entry: words of truth
  red: {profile: WS40 S30 T30 Ag30 W9 Mag4, initiative: 40, spells: ["words of truth"]}
  blue: {profile: WS40 S30 T30 Ag30 W30, initiative: 31}
  play: ["cast words of truth | 10,9,8,7"]
  told: ["against 13", "The GM applies words of truth"]
- entry: eavesdrop
  red: {profile: WS40 S30 T30 Ag30 W9 Mag4, initiative: 40, spells: ["eavesdrop"]}
  blue: {profile: WS40 S30 T30 Ag30 W30, initiative: 31}
  play: ["cast eavesdrop | 10,9,8,7"]
  told: ["against 15", "The GM applies eavesdrop"]
- entry: trial by fire
  red: {profile: WS40 S30 T30 Ag30 W9 Mag4, initiative: 40, spells: ["trial by fire"]}
  blue: {profile: WS40 S30 T30 Ag30 W30, initiative: 31}
  play: ["cast trial by fire | 10,9,8,7"]
  told: ["against 18", "The GM applies trial by fire"]
