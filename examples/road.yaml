# Two travellers meet goblins, with no grid.
# docs/first-forum-round.md plays its first round.
game: wfrp2e
map: mind
distance: 12
sides:
  - name: Party
    fighters:
      - {name: Hans, profile: WS41 S35 T40 Ag33 W12, weapons: [sword, shield]}
      - {name: Ulla, profile: WS30 BS42 S30 T32 Ag41 W11, weapons: [bow, dagger], wield: bow}
  - name: Goblins
    control: orders
    fighters:
      - {from: bestiary, type: Goblin, count: 2}
