# Other names for what Fray knows. Case, spaces, punctuation and accents are no matter.
spellings:
  sword: hand weapon
  axe: hand weapon
  mace: hand weapon
  club: hand weapon
  hammer: hand weapon
  pick: hand weapon
  warhammer: hand weapon
  cudgel: hand weapon
  cutlass: hand weapon
  sabre: rapier
  scimitar: hand weapon
  hatchet: hand weapon
  short sword: hand weapon
  great sword: great weapon
  great axe: great weapon
  great hammer: great weapon
  two-handed weapon: great weapon
  two-handed sword: great weapon
  two-handed axe: great weapon
  two-handed hammer: great weapon
  double-handed weapon: great weapon
  staff: quarter staff
  knife: dagger
  knuckle-duster: gauntlet
  improvised weapon: improvised
  fist: unarmed
  bare hands: unarmed
  natural weapon: natural weapons
  teeth: natural weapons
  claws: natural weapons
  fangs: natural weapons
  horns: natural weapons
  hooves: natural weapons
  talons: natural weapons
  tusks: natural weapons
  beak: natural weapons
  bite: natural weapons
  mandibles: natural weapons
  handgun: firearm
  long rifle: hochland long rifle
  throwing hammer: throwing axe
  throwing knife: throwing dagger
  throwing knives: throwing dagger
  throwing star: throwing dagger
  leather: full leather armour
  leather armour: full leather armour
  full leather: full leather armour
  skullcap: leather skullcap
  leather cap: leather skullcap
  mail: full mail armour
  mail armour: full mail armour
  mail suit: full mail armour
  full mail: full mail armour
  chain mail: full mail armour
  chain shirt: mail shirt
  chain coif: mail coif
  plate: full plate armour
  plate armour: full plate armour
  full plate: full plate armour
  helm: helmet
  light: light armour
  medium: medium armour
  heavy: heavy armour
  dodge: dodge blow
  channeling: channelling
  bolas: bola
  repeater handgun: repeater firearm
  ambidexterous: ambidextrous
  armored casting: armoured casting
  aethyric armor: aethyric armour
  cauterise: cauterize
  regenerate: regeneration
  street fighter: street fighting
