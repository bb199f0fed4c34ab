skills:
  armour use:
    source: Annual 2002, as BSData gives it
    notes: Armour never slows a Dwarf.
    rules: [{stat: M, add: +1, if: [has heavy, has shield]}]
  hate orcs and goblins:
    source: Annual 2002, as BSData gives it
    notes: Every Dwarf hates them.
    rules: [{grant: hatred, if: enemy is orc or goblin}]
  true grit:
    list: special
    source: Annual 2002, as BSData gives it
    notes: An injury roll knocks him down on 1 to 3, stuns him on 4 or 5, and puts him out on 6.
    rules: [{stat: stun number, set: 4}, {stat: out number, set: 6}]
  expert weaponsmith:
    shares: dwarf engineering
    source: Annual 2002 p. 22, by its errata
    notes: The Engineer's warband has Dwarf engineering, even once he is out of action.
  dwarf engineering:
    source: Annual 2002 p. 22, by its errata
    notes: Pistols shoot 3" further, and crossbows and handguns 6".
    rules:
      - {stat: range, add: +3, if: weapon is pistol}
      - {stat: range, add: +6, if: weapon is crossbow or handgun}
  master of blades:
    list: special
    source: Annual 2002, as BSData gives it
    notes: >-
      He parries a hit that he only matches. With two weapons that parry he has two attempts, and
      with two Dwarf axes he re-rolls them. The second attempt is against the next best hit, or is
      kept for later in the round.
    rules:
      - {roll: parry, add: +1}
      - {roll: second parry, result: passed, uses: 1, per: round, if: two blades}
      - {roll: parry, reroll: failed, if: [two blades, holds dwarf axe, not holds sword]}
  thick skull:
    list: special
    source: Annual 2002, as BSData gives it
    notes: >-
      Stunned becomes knocked down on 3+, or on 2+ with a helmet, which then has no roll of its own.
    rules:
      - {convert: stunned, into: knocked down, needs: 3, if: not has helmet}
      - {convert: stunned, into: knocked down, needs: 2, if: has helmet}
no effect:
  grudgebearers: {source: "Annual 2002, as BSData gives it", notes: Dwarfs hire no Elves.}
  incomparable miners:
    source: Annual 2002, as BSData gives it
    notes: Dwarfs find one more shard of wyrdstone after a battle.
  extra tough: {source: "Annual 2002, as BSData gives it", notes: He may roll again for a serious injury.}
  resource hunter:
    source: Annual 2002, as BSData gives it
    notes: He may change one exploration die by one.
spellings:
  hatesorcsandgoblins: hate orcs and goblins
  hateorcsgoblins: hate orcs and goblins
  hatesorcsgoblins: hate orcs and goblins
  hatredoforcsandgoblins: hate orcs and goblins
  hainedesorquesetdesgobelins: hate orcs and goblins
  dwarfarmour: armour use
  duratuer: hard to kill
  dursatuer: hard to kill
  cranedur: hard head
  tetedure: hard head
