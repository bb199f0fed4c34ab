skills:
  leg wound:
    used as: profile
    source: Rulebook p. 80
    notes: A roster's profile is taken to include it.
    rules: [-1 M]
  chest wound:
    used as: profile
    source: Rulebook p. 80
    notes: A roster's profile is taken to include it.
    rules: [-1 T]
  blinded in one eye:
    used as: profile
    source: Rulebook p. 80
    notes: A roster's profile is taken to include it.
    rules: [-1 BS]
  nervous condition:
    used as: profile
    source: Rulebook p. 80
    notes: A roster's profile is taken to include it.
    rules: [-1 I]
  hand injury:
    used as: profile
    source: Rulebook p. 80
    notes: A roster's profile is taken to include it.
    rules: [-1 WS]
  severe arm wound:
    source: Rulebook p. 80
    notes: He has lost an arm.
    rules: [{trait: one hand}]
  smashed leg:
    source: Rulebook p. 80
    notes: >-
      The lasting result. The other only makes him miss a battle. Since he cannot run, he makes no
      Reckless climb.
    rules: [{grant: cannot run}]
  hardened:
    source: Rulebook p. 80
    notes: He is immune to fear.
    rules: [{roll: fear, result: passed}]
  horrible scars:
    source: Rulebook p. 80
    notes: He causes fear.
    rules: [{grant: fear}]
# They decide whether he comes to a battle, or are over before the next.
no effect:
  - old battle wound
  - addicted
  - old battlewounds
  - old wound
  - vieille blessure
  - light arm wound
  - light wound
  - deep wound
  - robbed
  - captured
  - full recovery
  - multiple injuries
  - sold to the pits
  - survives against the odds
# The name alone does not say which result he rolled, or whom he hates.
not modelled:
  - madness
  - arm wound
  - bitter enmity
spellings:
  leginjury: leg wound
  woundedleg: leg wound
  blessurealajambe: leg wound
  chestinjury: chest wound
  blessureautorse: chest wound
  blindinoneeye: blinded in one eye
  blindedoneeye: blinded in one eye
  blindoneeye: blinded in one eye
  oneeye: blinded in one eye
  oneeyed: blinded in one eye
  lostaneye: blinded in one eye
  oeilcreve: blinded in one eye
  borgne: blinded in one eye
  nervous: nervous condition
  traumatismenerveux: nervous condition
  handwound: hand injury
  injuredhand: hand injury
  blessurealamain: hand injury
  amputatedarm: severe arm wound
  armamputated: severe arm wound
  onearm: severe arm wound
  onearmed: severe arm wound
  lostarm: severe arm wound
  armwoundsevere: severe arm wound
  armwoundamputated: severe arm wound
  blessuregraveaubras: severe arm wound
  crushedleg: smashed leg
  jambeecrasee: smashed leg
  immunetofear: hardened
  fearimmune: hardened
  endurci: hardened
  horriblescar: horrible scars
  horriblyscarred: horrible scars
  horriblescarring: horrible scars
  horriblesbalafres: horrible scars
  madnessfrenzy: frenzy
  madnessstupidity: stupidity
  madnessstupid: stupidity
