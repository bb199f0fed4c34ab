# Mordheim with real miniatures: the players measure, and Fray keeps the rest.
# docs/at-the-table.md plays its first round.
game: mordheim
table: physical
sides:
  - name: Watch
    charges: true
    fighters:
      - {name: Captain, profile: WS4 I4 Ld8, weapons: [sword], skills: [leader]}
      - {name: Marksman, weapons: [dagger, bow]}
  - name: Thieves
    fighters:
      - {name: Duellist, profile: WS4, weapons: [sword, dagger], skills: [leader]}
      - {name: Thug, count: 4, weapons: [club]}
