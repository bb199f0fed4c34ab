# A winged horror drops on a party in the dark. Its profile is made up, and is not the book's.
game: wfrp2e
map: mind
distance: 12
light: dark
sides:
  - name: Party
    orders: {answers: standing}
    fighters:
      - name: Soldier
        profile: WS45 S40 T40 Ag35 WP35 A2 W14 FP2
        weapons: [sword, shield]
        armour: [leather jack, mail shirt]
        skills: [dodge blow]
        talents: [stout-hearted, strike mighty blow]
        torch: true
      - name: Wizard
        profile: WS28 S28 T32 Ag36 WP52 W12 Mag2 FP2
        weapons: [quarter staff]
        skills: [channelling]
        talents: [petty magic (arcane), arcane lore (fire), lesser magic (aethyric armour)]
        trappings: [healing draught]
      - name: Priest
        profile: WS38 S36 T38 Ag30 Int42 WP48 W13 Mag2 FP2
        weapons: [hammer]
        armour: [leather jack]
        skills: [channelling, heal]
        talents: [petty magic (divine), divine lore (sigmar), armoured casting]
  - name: Belfry
    control: orders
    criticals: sudden death
    fighters:
      - name: Horror
        profile: WS48 S52 T48 Ag40 WP45 A2 W26
        weapons: [claws]
        talents: [flier, night vision, terrifying]
        body: winged humanoid
        flying_movement: 8
        aloft: true
