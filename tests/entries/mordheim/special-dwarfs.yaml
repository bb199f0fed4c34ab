- entry: hate orcs and goblins
  red: {weapons: [hand weapon], skills: [hate orcs and goblins]}
  blue: {profile: I2, weapons: [hand weapon], tags: [goblin]}
  charges: true
  play: ["1,4"]
  told: ["re-rolls for hatred"]
- entry: armour use
  red: {profile: M3, armour: [heavy armour, shield], skills: [armour use], at: "10,10"}
  blue: {at: "10,17"}
  scenario: {table: {size: 24x24}}
  play: ["Red: charge Blue"]
  told: ["Red is now in melee with Blue"]
- entry: true grit
  red: {weapons: [hand weapon]}
  blue: {weapons: [hand weapon], skills: [true grit], profile: I2}
  play: ["4,4,3"]
  told: ["Injury roll for Blue: knocked down"]
- entry: expert weaponsmith
  red:
    - {name: Red, weapons: [handgun], at: "2,2"}
    - {name: Engineer, skills: [expert weaponsmith], status: out}
    - {name: Kin, count: 3}
  blue: {at: "33,2"}
  scenario: {table: {size: 36x36}}
  play: ["next", "Red: shoot Blue"]
  told: ["Red shoots at Blue"]
- entry: dwarf engineering
  red: {weapons: [pistol], skills: [dwarf engineering]}
  scenario: {distance: 9}
  play: ["next", "Red: shoot Blue"]
  told: ["Red shoots at Blue"]
- entry: master of blades
  red: {profile: A3, weapons: [hand weapon]}
  blue: {profile: I2, weapons: [sword, sword], skills: [master of blades]}
  play: ["5,6,4", "parry | 6", "parry | 5", "1"]
  told: ["Blue parries", "Red's 5", "Blue parries", "Red fails to wound", "Blue makes 2 attacks"]
- entry: thick skull
  red: {weapons: [hand weapon]}
  blue: {weapons: [hand weapon], skills: [thick skull], profile: I2}
  play: ["4,4,3,3"]
  told: ["Blue is knocked down"]
