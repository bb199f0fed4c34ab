# With SB 3 against TB 3 and a point of armour, on a die of 9.
- entry: unarmed
  red: {profile: WS40 BS40 S30 T30 Ag30 W9, initiative: 40, weapons: [unarmed], wield: [unarmed]}
  blue: {profile: WS40 S30 T30 Ag30 W30, initiative: 31, armour: 1}
  checked: ["damage SB-4"]
  play: ["attack Blue | 40,9"]
  told: ["Blue takes 3 damage"]
- entry: natural weapons
  red: {profile: WS40 BS40 S30 T30 Ag30 W9, initiative: 40, weapons: [natural weapons], wield: [natural weapons]}
  blue: {profile: WS40 S30 T30 Ag30 W30, initiative: 31, armour: 1}
  checked: ["damage SB"]
  instead: dagger
  play: ["attack Blue with natural weapons | 40,9"]
  told: ["Blue takes 8 damage"]
- entry: improvised
  red: {profile: WS40 BS40 S30 T30 Ag30 W9, initiative: 40, weapons: [improvised], wield: [improvised]}
  blue: {profile: WS40 S30 T30 Ag30 W30, initiative: 31, armour: 1}
  checked: ["damage SB-4"]
  play: ["attack Blue with improvised | 40,9"]
  told: ["Blue takes 4 damage"]
- entry: hand weapon
  red: {profile: WS40 BS40 S30 T30 Ag30 W9, initiative: 40, weapons: [hand weapon], wield: [hand weapon]}
  blue: {profile: WS40 S30 T30 Ag30 W30, initiative: 31, armour: 1}
  checked: ["damage SB"]
  instead: dagger
  play: ["attack Blue with hand weapon | 40,9"]
  told: ["Blue takes 8 damage"]
- entry: great weapon
  red: {profile: WS40 BS40 S30 T30 Ag30 W9, initiative: 40, weapons: [great weapon], wield: [great weapon]}
  blue: {profile: WS40 S30 T30 Ag30 W30, initiative: 31, armour: 1}
  checked: ["damage SB"]
  instead: dagger
  play: ["attack Blue with great weapon | 40,9,1"]
  told: ["Blue takes 8 damage"]
- entry: halberd
  red: {profile: WS40 BS40 S30 T30 Ag30 W9, initiative: 40, weapons: [halberd], wield: [halberd]}
  blue: {profile: WS40 S30 T30 Ag30 W30, initiative: 31, armour: 1}
  checked: ["damage SB"]
  instead: dagger
  play: ["attack Blue with halberd | 40,9,1"]
  told: ["Blue takes 8 damage"]
- entry: spear
  red: {profile: WS40 BS40 S30 T30 Ag30 W9, initiative: 40, weapons: [spear], wield: [spear]}
  blue: {profile: WS40 S30 T30 Ag30 W30, initiative: 31, armour: 1}
  checked: ["damage SB"]
  instead: dagger
  play: ["attack Blue with spear | 40,9"]
  told: ["Blue takes 8 damage"]
- entry: flail
  red: {profile: WS40 BS40 S30 T30 Ag30 W9, initiative: 40, weapons: [flail], wield: [flail]}
  blue: {profile: WS40 S30 T30 Ag30 W30, initiative: 31, armour: 1}
  checked: ["damage SB+1"]
  play: ["attack Blue with flail | 40,9,1"]
  told: ["Blue takes 9 damage"]
- entry: morning star
  red: {profile: WS40 BS40 S30 T30 Ag30 W9, initiative: 40, weapons: [morning star], wield: [morning star]}
  blue: {profile: WS40 S30 T30 Ag30 W30, initiative: 31, armour: 1}
  checked: ["damage SB"]
  instead: dagger
  play: ["attack Blue with morning star | 40,9,1"]
  told: ["Blue takes 8 damage"]
- entry: lance
  red: {profile: WS40 BS40 S30 T30 Ag30 W9, initiative: 40, weapons: [lance], wield: [lance]}
  blue: {profile: WS40 S30 T30 Ag30 W30, initiative: 31, armour: 1}
  checked: ["damage SB+1, fast, impact, tiring, mounted"]
  play: ["attack Blue with lance | 40,9"]
  told: ["Blue takes 4 damage"]
- entry: demilance
  red: {profile: WS40 BS40 S30 T30 Ag30 W9, initiative: 40, weapons: [demilance], wield: [demilance]}
  blue: {profile: WS40 S30 T30 Ag30 W30, initiative: 31, armour: 1}
  checked: ["damage SB, fast, impact, tiring, mounted"]
  instead: dagger
  play: ["attack Blue with demilance | 40,9"]
  told: ["Blue takes 4 damage"]
- entry: rapier
  red: {profile: WS40 BS40 S30 T30 Ag30 W9, initiative: 40, weapons: [rapier], wield: [rapier]}
  blue: {profile: WS40 S30 T30 Ag30 W30, initiative: 31, armour: 1}
  checked: ["damage SB-1"]
  play: ["attack Blue with rapier | 40,9"]
  told: ["Blue takes 7 damage"]
- entry: foil
  red: {profile: WS40 BS40 S30 T30 Ag30 W9, initiative: 40, weapons: [foil], wield: [foil]}
  blue: {profile: WS40 S30 T30 Ag30 W30, initiative: 31, armour: 1}
  checked: ["damage SB-2"]
  play: ["attack Blue with foil | 40,9"]
  told: ["Blue takes 6 damage"]
- entry: quarter staff
  red: {profile: WS40 BS40 S30 T30 Ag30 W9, initiative: 40, weapons: [quarter staff], wield: [quarter staff]}
  blue: {profile: WS40 S30 T30 Ag30 W30, initiative: 31, armour: 1}
  checked: ["damage SB-2"]
  play: ["attack Blue with quarter staff | 40,9"]
  told: ["Blue takes 6 damage"]
- entry: shield
  red: {profile: WS40 BS40 S30 T30 Ag30 W9, initiative: 40, weapons: [shield], wield: [shield]}
  blue: {profile: WS40 S30 T30 Ag30 W30, initiative: 31, armour: 1}
  play: ["attack Blue with shield | 20,9"]
  told: ["Blue takes 6 damage"]
- entry: buckler
  red: {profile: WS40 BS40 S30 T30 Ag30 W9, initiative: 40, weapons: [buckler], wield: [buckler]}
  blue: {profile: WS40 S30 T30 Ag30 W30, initiative: 31, armour: 1}
  play: ["attack Blue with buckler | 40,9"]
  told: ["Blue takes 4 damage"]
- entry: main gauche
  red: {profile: WS40 BS40 S30 T30 Ag30 W9, initiative: 40, weapons: [main gauche], wield: [main gauche]}
  blue: {profile: WS40 S30 T30 Ag30 W30, initiative: 31, armour: 1}
  checked: ["damage SB-3"]
  play: ["attack Blue with main gauche | 40,9"]
  told: ["Blue takes 5 damage"]
- entry: sword-breaker
  red: {profile: WS40 BS40 S30 T30 Ag30 W9, initiative: 40, weapons: [sword-breaker], wield: [sword-breaker]}
  blue: {profile: WS40 S30 T30 Ag30 W30, initiative: 31, armour: 1}
  checked: ["damage SB-3"]
  play: ["attack Blue with sword-breaker | 40,9"]
  told: ["Blue takes 5 damage"]
- entry: dagger
  red: {profile: WS40 BS40 S30 T30 Ag30 W9, initiative: 40, weapons: [dagger], wield: [dagger]}
  blue: {profile: WS40 S30 T30 Ag30 W30, initiative: 31, armour: 1}
  checked: ["damage SB-3"]
  play: ["attack Blue with dagger | 40,9"]
  told: ["Blue takes 5 damage"]
- entry: gauntlet
  red: {profile: WS40 BS40 S30 T30 Ag30 W9, initiative: 40, weapons: [gauntlet], wield: [gauntlet]}
  blue: {profile: WS40 S30 T30 Ag30 W30, initiative: 31, armour: 1}
  checked: ["damage SB-3"]
  play: ["attack Blue with gauntlet | 40,9"]
  told: ["Blue takes 5 damage"]
- entry: short bow
  red: {profile: WS40 BS40 S30 T30 Ag30 W9, initiative: 40, weapons: [short bow], wield: [short bow]}
  blue: {profile: WS40 S30 T30 Ag30 W30, initiative: 31, armour: 1}
  checked: ["damage 3, 16/32 yards, reload half"]
  scenario: {distance: 6}
  play: ["attack Blue with short bow | 40,9"]
  told: ["Blue takes 8 damage"]
- entry: bow
  red: {profile: WS40 BS40 S30 T30 Ag30 W9, initiative: 40, weapons: [bow], wield: [bow]}
  blue: {profile: WS40 S30 T30 Ag30 W30, initiative: 31, armour: 1}
  checked: ["damage 3, 24/48 yards, reload half"]
  scenario: {distance: 6}
  play: ["attack Blue with bow | 40,9"]
  told: ["Blue takes 8 damage"]
- entry: longbow
  red: {profile: WS40 BS40 S30 T30 Ag30 W9, initiative: 40, weapons: [longbow], wield: [longbow]}
  blue: {profile: WS40 S30 T30 Ag30 W30, initiative: 31, armour: 1}
  checked: ["damage 3, 30/60 yards, reload half"]
  scenario: {distance: 6}
  play: ["attack Blue with longbow | 40,9"]
  told: ["Blue takes 9 damage"]
- entry: elfbow
  red: {profile: WS40 BS40 S30 T30 Ag30 W9, initiative: 40, weapons: [elfbow], wield: [elfbow]}
  blue: {profile: WS40 S30 T30 Ag30 W30, initiative: 31, armour: 1}
  checked: ["damage 3, 36/72 yards, reload half"]
  scenario: {distance: 6}
  play: ["attack Blue with elfbow | 40,9"]
  told: ["Blue takes 9 damage"]
- entry: crossbow
  red: {profile: WS40 BS40 S30 T30 Ag30 W9, initiative: 40, weapons: [crossbow], wield: [crossbow]}
  blue: {profile: WS40 S30 T30 Ag30 W30, initiative: 31, armour: 1}
  checked: ["damage 4, 30/60 yards, reload full"]
  scenario: {distance: 6}
  play: ["attack Blue with crossbow | 40,9"]
  told: ["Blue takes 9 damage"]
- entry: crossbow pistol
  red: {profile: WS40 BS40 S30 T30 Ag30 W9, initiative: 40, weapons: [crossbow pistol], wield: [crossbow pistol]}
  blue: {profile: WS40 S30 T30 Ag30 W30, initiative: 31, armour: 1}
  checked: ["damage 2, 8/16 yards, reload full"]
  scenario: {distance: 6}
  play: ["attack Blue with crossbow pistol | 40,9"]
  told: ["Blue takes 7 damage"]
- entry: repeater crossbow
  red: {profile: WS40 BS40 S30 T30 Ag30 W9, initiative: 40, weapons: [repeater crossbow], wield: [repeater crossbow]}
  blue: {profile: WS40 S30 T30 Ag30 W30, initiative: 31, armour: 1}
  checked: ["damage 2, 16/32 yards, reload 4 full"]
  scenario: {distance: 6}
  play: ["attack Blue with repeater crossbow | 40,9"]
  told: ["Blue takes 7 damage"]
- entry: sling
  red: {profile: WS40 BS40 S30 T30 Ag30 W9, initiative: 40, weapons: [sling], wield: [sling]}
  blue: {profile: WS40 S30 T30 Ag30 W30, initiative: 31, armour: 1}
  checked: ["damage 3, 16/32 yards, reload half"]
  scenario: {distance: 6}
  play: ["attack Blue with sling | 40,9"]
  told: ["Blue takes 8 damage"]
- entry: staff sling
  red: {profile: WS40 BS40 S30 T30 Ag30 W9, initiative: 40, weapons: [staff sling], wield: [staff sling]}
  blue: {profile: WS40 S30 T30 Ag30 W30, initiative: 31, armour: 1}
  checked: ["damage 4, 24/48 yards, reload full"]
  scenario: {distance: 6}
  play: ["attack Blue with staff sling | 40,9"]
  told: ["Blue takes 9 damage"]
- entry: pistol
  red: {profile: WS40 BS40 S30 T30 Ag30 W9, initiative: 40, weapons: [pistol], wield: [pistol]}
  blue: {profile: WS40 S30 T30 Ag30 W30, initiative: 31, armour: 1}
  checked: ["damage 4, 8/16 yards, reload 2 full"]
  scenario: {distance: 6}
  play: ["attack Blue with pistol | 40,9,1"]
  told: ["Blue takes 9 damage"]
- entry: firearm
  red: {profile: WS40 BS40 S30 T30 Ag30 W9, initiative: 40, weapons: [firearm], wield: [firearm]}
  blue: {profile: WS40 S30 T30 Ag30 W30, initiative: 31, armour: 1}
  checked: ["damage 4, 24/48 yards, reload 2 full"]
  scenario: {distance: 6}
  play: ["attack Blue with firearm | 40,9,1"]
  told: ["Blue takes 9 damage"]
- entry: hochland long rifle
  red: {profile: WS40 BS40 S30 T30 Ag30 W9, initiative: 40, weapons: [hochland long rifle], wield: [hochland long rifle]}
  blue: {profile: WS40 S30 T30 Ag30 W30, initiative: 31, armour: 1}
  checked: ["damage 4, 48/96 yards, reload 2 full"]
  scenario: {distance: 6}
  play: ["attack Blue with hochland long rifle | 40,9,1"]
  told: ["Blue takes 9 damage"]
- entry: thrown spear
  red: {profile: WS40 BS40 S30 T30 Ag30 W9, initiative: 40, weapons: [thrown spear], wield: [thrown spear]}
  blue: {profile: WS40 S30 T30 Ag30 W30, initiative: 31, armour: 1}
  checked: ["damage SB, 8/8 yards, reload half"]
  scenario: {distance: 6}
  play: ["attack Blue with thrown spear | 40,9"]
  told: ["Blue takes 8 damage"]
- entry: javelin
  red: {profile: WS40 BS40 S30 T30 Ag30 W9, initiative: 40, weapons: [javelin], wield: [javelin]}
  blue: {profile: WS40 S30 T30 Ag30 W30, initiative: 31, armour: 1}
  checked: ["damage SB-1, 8/16 yards, reload half"]
  scenario: {distance: 6}
  play: ["attack Blue with javelin | 40,9"]
  told: ["Blue takes 7 damage"]
- entry: throwing axe
  red: {profile: WS40 BS40 S30 T30 Ag30 W9, initiative: 40, weapons: [throwing axe], wield: [throwing axe]}
  blue: {profile: WS40 S30 T30 Ag30 W30, initiative: 31, armour: 1}
  checked: ["damage SB-2, 8/8 yards, reload half"]
  scenario: {distance: 6}
  play: ["attack Blue with throwing axe | 40,9"]
  told: ["Blue takes 6 damage"]
- entry: throwing dagger
  red: {profile: WS40 BS40 S30 T30 Ag30 W9, initiative: 40, weapons: [throwing dagger], wield: [throwing dagger]}
  blue: {profile: WS40 S30 T30 Ag30 W30, initiative: 31, armour: 1}
  checked: ["damage SB-3, 6/12 yards, reload half"]
  scenario: {distance: 6}
  play: ["attack Blue with throwing dagger | 40,9"]
  told: ["Blue takes 5 damage"]
- entry: net
  red: {profile: WS40 BS40 S30 T30 Ag30 W9, initiative: 40, weapons: ["net"]}
  blue: {profile: WS40 S30 T30 Ag30 W30, initiative: 31, armour: 1}
  scenario: {map: mind, distance: 8}
  play: ["attack Blue | 20,31"]
  told: ["long range", "Blue is entangled"]
- entry: lasso
  red: {profile: WS40 BS40 S30 T30 Ag30 W9, initiative: 40, weapons: ["lasso"]}
  blue: {profile: WS40 S30 T30 Ag30 W30, initiative: 31, armour: 1}
  scenario: {map: mind, distance: 8}
  play: ["attack Blue | 40,31"]
  told: ["Blue is entangled"]
- entry: whip
  red: {profile: WS40 BS40 S30 T30 Ag30 W9, initiative: 40, weapons: ["whip"]}
  blue: {profile: WS40 S30 T30 Ag30 W30, initiative: 31, armour: 1}
  scenario: {map: mind, distance: 6}
  play: ["attack Blue | 40,9,30"]
  told: ["Blue takes 4 damage", "Blue slips the snare"]
- entry: bola
  red: {profile: WS40 BS40 S30 T30 Ag30 W9, initiative: 40, weapons: ["bola"]}
  blue: {profile: WS40 S30 T30 Ag30 W30, initiative: 31, armour: 1}
  scenario: {map: mind, distance: 8}
  play: ["attack Blue | 40,9,31"]
  told: ["Blue takes 6 damage", "Blue is entangled"]
- entry: blunderbuss
  red: {profile: WS40 BS40 S30 T30 Ag30 W9, initiative: 40, weapons: ["blunderbuss"]}
  blue: {profile: WS40 S30 T30 Ag30 W30, initiative: 31, armour: 1}
  scenario: {map: mind, distance: 32}
  play: ["attack Blue | 95,31,60,9"]
  told: ["Blue is caught by the shot", "Blue takes 8 damage"]
- entry: repeater firearm
  red: {profile: WS40 BS40 S30 T30 Ag30 W9, initiative: 40, weapons: ["repeater firearm"]}
  blue: {profile: WS40 S30 T30 Ag30 W30, initiative: 31, armour: 1}
  scenario: {map: mind, distance: 24}
  play: ["attack Blue | 40,9", "end", "end", "attack Blue | 99,1"]
  told: ["Blue takes 9 damage", "explodes", "Red takes 6 damage"]
- entry: repeater pistol
  red: {profile: WS40 BS40 S30 T30 Ag30 W9, initiative: 40, weapons: ["repeater pistol"]}
  blue: {profile: WS40 S30 T30 Ag30 W30, initiative: 31, armour: 1}
  scenario: {map: mind, distance: 8}
  play: ["attack Blue | 40,9", "end", "end", "attack Blue | 98"]
  told: ["Blue takes 9 damage", "jams"]
- entry: bomb
  red: {profile: WS40 BS40 S30 T30 Ag30 W9, initiative: 40, weapons: ["bomb"]}
  blue: [{name: Blue, profile: WS40 S30 T30 Ag30 W30, initiative: 31},
         {name: Pal, profile: WS40 S30 T30 Ag30 W30, initiative: 32}]
  scenario: {map: mind, distance: 5}
  play: ["attack Blue | 40,60,9,60,1"]
  told: ["Blue takes 12 damage", "Pal takes 4 damage"]
- entry: crushing blows
  red: {profile: WS40 BS40 S30 T30 Ag30 W9, initiative: 40, weapons: ["crushing blows"]}
  blue: {profile: WS40 S30 T30 Ag30 W30, initiative: 31, armour: 1}
  play: ["attack Blue | 1,2,9"]
  told: ["Blue takes 8 damage"]
- entry: chilling touch
  red: {profile: WS40 BS40 S30 T30 Ag30 W9, initiative: 40, weapons: ["chilling touch"]}
  blue: {profile: WS40 S30 T30 Ag30 W30, initiative: 31, armour: 1}
  play: ["attack Blue | 1,9"]
  told: ["Blue takes 9 damage"]
- entry: wight blade
  red: {profile: WS40 BS40 S30 T30 Ag30 W9, initiative: 40, weapons: ["wight blade"]}
  blue: {profile: WS40 S30 T30 Ag30 W30, initiative: 31, armour: 1}
  play: ["attack Blue | 1,9"]
  told: ["Blue takes 10 damage"]
- entry: fury's claws
  red: {profile: WS40 BS40 S30 T30 Ag30 W9, initiative: 40, weapons: ["fury's claws"]}
  blue: {profile: WS40 S30 T30 Ag30 W30, initiative: 31, armour: 1}
  play: ["swift attack Blue | 50,9,51"]
  told: ["Blue takes 8 damage", "Red misses"]
- entry: amethyst scythe
  red: {profile: WS40 BS40 S30 T30 Ag30 W9, initiative: 40, weapons: ["amethyst scythe"]}
  blue: {profile: WS40 S30 T30 Ag30 W30, initiative: 31, armour: 1}
  play: ["attack Blue | 50,9"]
  told: ["Blue takes 10 damage"]
- entry: flaming sword
  red: {profile: WS40 BS40 S30 T30 Ag30 W9, initiative: 40, weapons: ["flaming sword"]}
  blue: {profile: WS40 S30 T30 Ag30 W30, initiative: 31, armour: 1}
  play: ["swift attack Blue | 40,2,9,41"]
  told: ["Blue takes 9 damage", "Red misses"]
- entry: dark hand
  red: {profile: WS40 BS40 S30 T30 Ag30 W9, initiative: 40, weapons: ["dark hand"]}
  blue: {profile: WS40 S30 T30 Ag30 W30, initiative: 31, armour: 1}
  play: ["attack Blue | 50,9"]
  told: ["Blue takes 13 damage"]
