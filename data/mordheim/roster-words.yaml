# Words before a colon or a bracket that only say what kind of thing follows.
headings: [mutation, mutations, mutant, blessing of nurgle, blessings of nurgle, nurgle's blessing,
  nurgle's blessings, blessing, blessings, skill, skills, special skill, special skills, injury,
  injuries, serious injury, serious injuries, blessure, competence, advance, advances, equipment]

# What a roster notes about the campaign, or about what he may carry.
no effect: [no calling, entrance to the catacombs, extra exploration die, no xp, no exp, never gain experience, never gains experience, does not gain experience,
  cannot gain experience, lad's got talent, the lad's got talent, that lad's got talent, lgt, promoted,
  upkeep, hire fee, slayer skills, troll slayer skills, no missile weapons, no ranged weapons,
  no equipment, no weapons, grudgebearer, incomparable miner, miners, woodland dweller,
  demonic instability, instability, first dagger free, arm wound light, smashed leg light,
  never leader, may not be leader, mutation, mutations, ride boar, ride war boar, ride giant wolf,
  ride elven steed, ride nightmare]

spellings:
  # Weapons.
  hw: hand weapon
  onehandedweapon: hand weapon
  1h: hand weapon
  2hw: double-handed weapon
  dh: double-handed weapon
  dhweapon: double-handed weapon
  doublehandweapon: double-handed weapon
  twohandweapon: double-handed weapon
  twohandsword: double-handed weapon
  twohandaxe: double-handed weapon
  twohandhammer: double-handed hammer
  greatmace: double-handed hammer
  greatmaul: double-handed hammer
  hammerclub: hammer
  hammerclubmace: hammer
  maceclub: mace
  macehammerclub: mace
  maceclubhammer: mace
  clubhammer: club
  clubhammermace: club
  halbert: halberd
  helberd: halberd
  hellebarde: halberd
  hellebard: halberd
  longsword: sword
  shortsword: sword
  broadsword: sword
  sabre: sword
  saber: sword
  quarterstaff: staff
  stave: staff
  hatchet: axe
  dirk: dagger
  knifes: dagger
  sigmarhammer: sigmarite warhammer
  sigmarwarhammer: sigmarite warhammer
  duelpistol: duelling pistol
  xbow: crossbow
  repeaterxbow: repeater crossbow
  musket: handgun
  arquebus: handgun
  hochland: hochland long rifle
  elvenlongbow: elf bow
  elflongbow: elf bow
  # Armour and gear.
  larmour: light armour
  ltarmour: light armour
  harmour: heavy armour
  hvyarmour: heavy armour
  toughenedleatherarmour: toughened leathers
  toughleathers: toughened leathers
  cookingpothelmet: cooking pot
  hookandrope: rope and hook
  hookrope: rope and hook
  vialofblessedwater: blessed water
  bugmans: bugman's ale
  bugmansbeer: bugman's ale
  # Rules and skills.
  naturalattack: natural weapons
  teethandclaws: natural weapons
  teethclaws: natural weapons
  clawsandteeth: natural weapons
  clawsteeth: natural weapons
  toothandclaw: natural weapons
  largemonster: large target
  largecreature: large target
  bigtarget: large target
  fearcausing: fear
  causingfear: fear
  immunetopsych: immune to psychology
  psychologyimmunity: immune to psychology
  immunitytopsychology: immune to psychology
  itp: immune to psychology
  immunitytopoison: immune to poison
  poisonimmunity: immune to poison
  poisonimmune: immune to poison
  norunning: cannot run
  norun: cannot run
  slaveringcharge: charge
  weaponsmith: expert weaponsmith
  sprinter: sprint
  acrobatics: acrobat
  scalesurfaces: scale sheer surfaces
  tailfighter: tail fighting
  silentdeath: art of silent death
  justsquigs: not orcs
  daemon: daemonic
  demon: daemonic
  traps: set traps
  zap: zzap!
