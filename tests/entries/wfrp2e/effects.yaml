- entry: mental block
  red: {profile: WS40 S30 T30 Ag30 W9 Mag2, initiative: 40, effects: [mental block], spells: [sounds]}
  blue: {profile: WS40 S30 T30 Ag30 W30, initiative: 31}
  play: ["cast sounds | 5"]
  told: ["casting roll of 5"]
- entry: numb mind
  red: {profile: WS40 S30 T30 Ag30 W9 Mag2, initiative: 40, effects: [numb mind], spells: [sounds]}
  blue: {profile: WS40 S30 T30 Ag30 W30, initiative: 31}
  play: ["cast sounds | 5"]
  told: ["casting roll of 5"]
- entry: lost voice
  red: {profile: WS40 S30 T30 Ag30 W9 Mag2, initiative: 40, effects: [lost voice], spells: [sounds]}
  blue: {profile: WS40 S30 T30 Ag30 W30, initiative: 31}
  play: ["cast sounds"]
  told: ["can cast no spell"]
- entry: unheard
  red: {profile: WS40 S30 T30 Ag30 W9 Mag2, initiative: 40, effects: [unheard], spells: [sounds]}
  blue: {profile: WS40 S30 T30 Ag30 W30, initiative: 31}
  play: ["cast sounds"]
  told: ["can cast no spell"]
- entry: eaten mind
  red: {profile: WS40 S30 T30 Ag30 W9 Mag2, initiative: 40, effects: [eaten mind], spells: [sounds]}
  blue: {profile: WS40 S30 T30 Ag30 W30, initiative: 31}
  play: ["cast sounds"]
  told: ["a Mag of 1 or more"]
- entry: enfeebled
  red: {profile: WS40 S30 T30 Ag30 W9 Mag2, initiative: 40, effects: [enfeebled]}
  blue: {profile: WS40 S30 T30 Ag30 W30, initiative: 31}
  play: ["Red: test T | 99"]
  told: ["needs 20 or less"]
- entry: withered
  red: {profile: WS40 S30 T30 Ag30 W9 Mag2, initiative: 40, effects: [withered]}
  blue: {profile: WS40 S30 T30 Ag30 W30, initiative: 31}
  play: ["Red: test T | 99"]
  told: ["needs 10 or less"]
- entry: rebuked
  red: {profile: WS40 S30 T30 Ag30 W9 Mag2, initiative: 40, effects: [rebuked]}
  blue: {profile: WS40 S30 T30 Ag30 W30, initiative: 31}
  play: ["Red: test WP | 99"]
  told: ["needs 20 or less"]
- entry: jarred wing
  red: {profile: WS40 S30 T30 Ag30 W9 Mag2, initiative: 40, effects: [jarred wing]}
  blue: {profile: WS40 S30 T30 Ag30 W30, initiative: 31}
  play: ["Red: test Ag | 99"]
  told: ["needs 20 or less"]
- entry: penance
  red: {profile: WS40 S30 T30 Ag30 W9 Mag2, initiative: 40, effects: [penance], conditions: [stunned 2]}
  blue: {profile: WS40 S30 T30 Ag30 W30, initiative: 31}
  play: ["attack Red | 60,1,1"]
  told: ["hit without a roll"]
- entry: torn wing
  red: {profile: WS40 S30 T30 Ag30 W9 Mag2, initiative: 40, effects: [torn wing], talents: [flier], flying_movement: 9}
  blue: {profile: WS40 S30 T30 Ag30 W30, initiative: 31}
  scenario: {map: mind, distance: 40}
  play: ["move to Blue"]
  told: ["14 yards"]
- entry: mangled wing
  red: {profile: WS40 S30 T30 Ag30 W9 Mag2, initiative: 40, effects: [mangled wing], talents: [flier], flying_movement: 9}
  blue: {profile: WS40 S30 T30 Ag30 W30, initiative: 31}
  scenario: {map: mind, distance: 40}
  play: ["move to Blue"]
  told: ["10 yards"]
- entry: useless wing
  red: {profile: WS40 S30 T30 Ag30 W9 Mag2, initiative: 40, effects: [useless wing], talents: [flier], flying_movement: 9}
  blue: {profile: WS40 S30 T30 Ag30 W30, initiative: 31}
  scenario: {map: mind, distance: 40}
  play: ["fly up"]
  told: ["no flier"]
