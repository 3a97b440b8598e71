# A Trapwright party, in marching order. Only name, class and level are needed.
# Figures are used as they stand, even if you change a level. Delete one to have it worked out from the game's tables.
# Add "absent: true" to a member to leave them out.

version: 1
system: pf2e
members:
  - name: Fighter
    class: fighter
    level: 3
    hp: 44
    ac: 21
    fortitude: 9
    reflex: 9
    will: 8
    perception: 8
    modifiers: { str: 4, dex: 2, con: 2, int: 0, wis: 1, cha: 0 }
    skills: { acrobatics: 7, athletics: 12, intimidation: 5, survival: 6 }
    ranks:
      perception: expert
      fortitude: expert
      reflex: expert
      will: expert
      acrobatics: trained
      athletics: expert
      intimidation: trained
      survival: trained
    weapon: { attack: 12, damage: 1d8+4, type: slashing }
  - name: Rogue
    class: rogue
    level: 3
    hp: 35
    ac: 20
    fortitude: 6
    reflex: 11
    will: 9
    perception: 9
    modifiers: { str: 0, dex: 4, con: 1, int: 0, wis: 2, cha: 0 }
    skills:
      acrobatics: 11
      athletics: 5
      crafting: 5
      deception: 5
      society: 5
      stealth: 9
      thievery: 12
    ranks:
      perception: expert
      fortitude: trained
      reflex: expert
      will: expert
      acrobatics: expert
      athletics: trained
      crafting: trained
      deception: trained
      society: trained
      stealth: trained
      thievery: expert
    weapon: { attack: 10, damage: 1d6, type: piercing }
  - name: Cleric
    class: cleric
    level: 3
    hp: 35
    ac: 17
    fortitude: 8
    reflex: 7
    will: 11
    perception: 9
    modifiers: { str: 0, dex: 2, con: 1, int: 0, wis: 4, cha: 0 }
    skills: { diplomacy: 5, medicine: 9, nature: 9, religion: 12 }
    ranks:
      perception: trained
      fortitude: expert
      reflex: trained
      will: expert
      diplomacy: trained
      medicine: trained
      nature: trained
      religion: expert
    counteract: { modifier: 9, rank: 2 }
    weapon: { attack: 8, damage: 1d6, type: piercing }
  - name: Wizard
    class: wizard
    level: 3
    hp: 29
    ac: 17
    fortitude: 6
    reflex: 7
    will: 8
    perception: 6
    modifiers: { str: 0, dex: 2, con: 1, int: 4, wis: 1, cha: 0 }
    skills: { arcana: 12, crafting: 9, occultism: 9, society: 9 }
    ranks:
      perception: trained
      fortitude: trained
      reflex: trained
      will: expert
      arcana: expert
      crafting: trained
      occultism: trained
      society: trained
    counteract: { modifier: 9, rank: 2 }
    weapon: { attack: 8, damage: 1d6, type: piercing }
