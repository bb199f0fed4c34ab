# Two small warbands from the lists, which have a post-battle sequence.
game: mordheim
table: physical
first_turn: Watch
sides:
  - name: Watch
    warband: reikland
    gold: 60
    fighters:
      - {name: Captain, type: Captain, weapons: [sword]}
      - {name: Champion, type: Champion, weapons: [club]}
      - {name: Warrior, type: Warrior, count: 2, weapons: [spear]}
  - name: Rats
    warband: skaven
    fighters:
      - {name: Assassin, type: Assassin, weapons: [sword]}
      - {name: Verminkin, type: Verminkin, count: 2, weapons: [club]}
