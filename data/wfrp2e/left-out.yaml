# A printed profile has these in it already.
in profile:
  - warrior born
  - marksman
  - very strong
  - very resilient
  - lightning reflexes
  - hardy
  - fleet footed
  - coolheaded
  - savvy
  - suave

no effect:
  - acute hearing
  - alley cat
  - artistic
  - dealmaker
  - dwarfcraft
  - etiquette
  - excellent vision
  - keen senses
  - linguistics
  - master orator
  - meditation
  - menacing
  - mimic
  - orientation
  - public speaking
  - resistance to disease
  - resistance to poison
  - rover
  - schemer
  - seasoned traveller
  - specialist weapon group
  - streetwise
  - strong-minded
  - super numerate
  - trapfinder
  - trick riding
  - tunnel rat
  - ventriloquism
  # With no number, nobody runs out of these.
  - arrow
  - arrows
  - bolt
  - bolts
  - quiver
  - ammunition
  - powder
  - gunpowder
  - shot
  - bullets
  - stones

# Every result names these as left out.
not modelled:
  - poison
  - poisoned attacks
  - breath weapon
  - mutations
