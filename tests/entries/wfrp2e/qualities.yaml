# The weapons' cases show the rest.
- entry: fast
  red: {profile: WS40 BS40 S30 T30 Ag30 W9, initiative: 40, weapons: [spear]}
  blue: {profile: WS40 S30 T30 Ag30 W30, initiative: 31, weapons: [sword, dagger], orders: {defence: [parry]}}
  named: spear
  instead: sword
  play: ["attack Blue | 40,31,5"]
  told: ["Blue fails to parry"]
- entry: slow
  red: {profile: WS40 BS40 S30 T30 Ag30 W9, initiative: 40, weapons: [great weapon]}
  blue: {profile: WS40 S30 T30 Ag30 W30, initiative: 31, weapons: [sword, dagger], orders: {defence: [parry]}}
  named: great weapon
  instead: sword
  play: ["attack Blue | 40,50"]
  told: ["Blue parries"]
- entry: defensive
  red: {profile: WS40 BS40 S30 T30 Ag30 W9, initiative: 40, weapons: [sword]}
  blue: {profile: WS40 S30 T30 Ag30 W30, initiative: 31, weapons: [sword, buckler], orders: {defence: [parry]}}
  named: buckler
  instead: dagger
  play: ["attack Blue | 40,50"]
  told: ["Blue parries"]
- entry: balanced
  red: {profile: WS40 BS40 S30 T30 Ag30 W9, initiative: 40, weapons: [sword, main gauche]}
  blue: {profile: WS40 S30 T30 Ag30 W30, initiative: 31}
  named: main gauche
  instead: dagger
  play: ["attack Blue with main gauche | 40,5"]
  told: ["Red hits Blue"]
- entry: precise
  red: {profile: WS40 BS40 S30 T30 Ag30 W9, initiative: 40, weapons: [foil]}
  blue: {profile: WS40 S30 T30 Ag30 W30, initiative: 31, wounds: 0, criticals: out}
  named: foil
  instead: shield
  play: ["attack Blue | 40,5"]
  told: ["a +4 critical hit"]
- entry: pummelling
  red: {profile: WS40 BS40 S30 T30 Ag30 W9, initiative: 40, weapons: [gauntlet], talents: [strike to stun]}
  blue: {profile: WS40 S30 T30 Ag30 W30, initiative: 31}
  named: gauntlet
  instead: dagger
  play: ["attack Blue to stun | 40,40,30"]
  told: ["Red passes the S test"]
- entry: tiring
  red: {profile: WS40 BS40 S30 T30 Ag30 W9, initiative: 40, weapons: [flail]}
  blue: {profile: WS40 S30 T30 Ag30 W30, initiative: 31, orders: {turn: none}}
  named: flail
  instead: great weapon
  play: ["end", "end", "attack Blue | 40,5"]
  told: ["Blue takes 6 damage"]
- entry: unreliable
  red: {profile: WS40 BS40 S30 T30 Ag30 W9, initiative: 40, weapons: [pistol]}
  blue: {profile: WS40 S30 T30 Ag30 W30, initiative: 31}
  named: pistol
  instead: crossbow pistol
  play: ["attack Blue | 96"]
  told: ["jams"]
- entry: shield
  red: {profile: WS40 BS40 S30 T30 Ag30 W9, initiative: 40, weapons: [bow]}
  blue: {profile: WS40 S30 T30 Ag30 W30, initiative: 31, weapons: [sword, shield]}
  named: shield
  instead: buckler
  scenario: {distance: 20}
  play: ["attack Blue | 31"]
  told: ["Red misses Blue"]
- entry: or as spear
  red: {profile: WS40 BS40 S30 T30 Ag30 W9, initiative: 40, weapons: [halberd]}
  blue: {profile: WS40 S30 T30 Ag30 W30, initiative: 31, weapons: [sword, dagger], orders: {defence: [parry]}}
  named: halberd
  instead: great weapon
  play: ["attack Blue as spear | 40,31,5"]
  told: ["Blue takes 5 damage"]
- entry: holy
  named: soulfire
  red: {profile: WS40 S30 T30 Ag30 W9 Mag3, initiative: 40, spells: [soulfire]}
  blue: {profile: WS40 S30 T30 Ag30 W30, initiative: 31, armour: 2}
  play: ["cast soulfire | 10,9,8,60,9"]
  told: ["Blue takes 9 damage"]
