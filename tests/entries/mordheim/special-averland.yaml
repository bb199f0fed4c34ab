- entry: set traps
  red: {skills: [set traps], at: "10,10"}
  blue: {at: "10,17"}
  scenario: {table: {size: 36x36}}
  not told: [is now in melee]
  play: ["Red: trap", "Blue: charge Red | 3,3,1"]
  told: ["Red sets a trap", "Blue springs Red's trap", "S4 against T3", "Blue is knocked down"]
- entry: set traps
  red: {skills: [set traps], at: "10,10"}
  blue: {at: "30,30"}
  scenario: {table: {size: 36x36}}
  play: ["Red: trap", "next", "Red: move to 10,13"]
  told: ["Red sets a trap", "Red moves"]
  not told: ["Red's trap"]
- entry: set traps
  red: {skills: [set traps]}
  scenario: {table: physical}
  play: ["Red: trap", "Blue: charge Red", "yes | 2"]
  told: ["passes Red's trap unharmed", "Blue is now in melee"]
