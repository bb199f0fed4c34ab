# A small play-by-post fight: two players, and a GM whose side plays itself.
# docs/refereeing.md uses it.
game: wfrp2e
sides:
  - name: Party
    fighters:
      - name: Roadwarden
        profile: WS41 BS35 S35 T40 Ag33 W12
        weapons: [sword, shield]
        armour: [leather jack]
      - name: Ferrywoman
        profile: WS34 S38 T32 Ag41 W11
        weapons: [spear]
        skills: [dodge blow]
  - name: Raiders
    control: orders
    fighters:
      - {name: Orc, count: 2, profile: WS35 S35 T40 Ag25 W9, weapons: [axe], criticals: out}
