# A talent of magic names a lore or a spell in its brackets, and gives him those spells.
magic talents: [petty magic, lesser magic, arcane lore, divine lore, dark lore]

lores:
  petty arcane: {kind: arcane, title: petty magic, talent: petty magic (arcane)}
  petty divine: {kind: divine, title: petty magic, talent: petty magic (divine)}
  petty hedge: {kind: arcane, title: petty magic, talent: petty magic (hedge)}
  lesser: {kind: arcane, title: lesser magic}
  beasts: {kind: arcane, title: the Lore of Beasts, talent: arcane lore (beasts)}
  death: {kind: arcane, title: the Lore of Death, talent: arcane lore (death)}
  fire: {kind: arcane, title: the Lore of Fire, talent: arcane lore (fire)}
  heavens: {kind: arcane, title: the Lore of the Heavens, talent: arcane lore (heavens)}
  life: {kind: arcane, title: the Lore of Life, talent: arcane lore (life)}
  light: {kind: arcane, title: the Lore of Light, talent: arcane lore (light)}
  metal: {kind: arcane, title: the Lore of Metal, talent: arcane lore (metal)}
  shadow: {kind: arcane, title: the Lore of Shadow, talent: arcane lore (shadow)}
  chaos: {kind: dark, title: the Lore of Chaos, talent: dark lore (chaos)}
  necromancy: {kind: dark, title: the Lore of Necromancy, talent: dark lore (necromancy)}
  manann: {kind: divine, title: the Lore of Manann, talent: divine lore (manann)}
  morr: {kind: divine, title: the Lore of Morr, talent: divine lore (morr)}
  myrmidia: {kind: divine, title: the Lore of Myrmidia, talent: divine lore (myrmidia)}
  ranald: {kind: divine, title: the Lore of Ranald, talent: divine lore (ranald)}
  shallya: {kind: divine, title: the Lore of Shallya, talent: divine lore (shallya)}
  sigmar: {kind: divine, title: the Lore of Sigmar, talent: divine lore (sigmar)}
  taal and rhya: {kind: divine, title: the Lore of Taal and Rhya, talent: divine lore (taal and rhya)}
  ulric: {kind: divine, title: the Lore of Ulric, talent: divine lore (ulric)}
  verena: {kind: divine, title: the Lore of Verena, talent: divine lore (verena)}

lore spellings:
  shadows: shadow
  heaven: heavens
  beast: beasts
  taal: taal and rhya
  rhya: taal and rhya
  taal/rhya: taal and rhya
  manaan: manann
  bright: fire
  amber: beasts
  amethyst: death
  celestial: heavens
  jade: life
  gold: metal
  grey: shadow
