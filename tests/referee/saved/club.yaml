# A club's own rules: a weapon, a skill with one use, an effect, and rules for everybody.
game: mordheim
