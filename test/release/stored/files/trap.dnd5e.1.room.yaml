# A Trapwright trap. Only name, notice and effects are needed.

version: 1
id: set-piece/game-board
name: The Tyrant's Board
system: dnd5e
level: 2
purpose: A tyrant made petitioners play their way to the throne, as pawns.
clue: The floor is chequered. Tall stone figures stand along the far side, and none on this one.
closerLook: The near squares are scratched with names. There is one empty square for each of you.
reveal: A foot on the second row counts as a first move.
description: The doors close. A great clock starts to tick, and the other side makes its move.
goal:
  text: Cross the board, and topple the king who blocks the door.
  stop: [ king ]
  exit: back
workarounds:
  - Edge round by the border, which is no square at all.
  - Offer a draw aloud before anyone moves. It is always accepted.
afterwards: The pieces bow and go back to their places. The king's crown comes off, and is real.
zones:
  - { id: home, name: the home rows, preposition: on, start: true }
  - id: centre
    name: the centre
    next: [ pawns, clock ]
  - { id: pawns, name: the enemy pawns, preposition: among }
  - id: back
    name: the back row
    preposition: on
    next: []
  - id: clock
    name: the clock
    preposition: at
    about: beside the board
type: dangerous
notice:
  skill: perception
  dc: 17
  traits: [ or-investigation ]
places: [ room ]
tags: [ magical, gauntlet, set-piece, lasting ]
trigger:
  kind: location
  label: stepping onto the second row
  unavoidable: true
disable:
  - skill: athletics
    dc: 14
    label: tip it over as it lands
    element: piece
    zone: centre
  - skill: perception
    dc: 11
    label: call the squares that it can reach
    element: piece
    zone: home
    result: weakens
  - skill: thieves-tools
    dc: 17
    label: cut the wire
    element: clock
    zone: clock
  - skill: investigation
    dc: 14
    label: work out how the clockwork plays, and call a checkmate
    element: king
    zone: pawns
reset: { kind: manual }
effects:
  - kind: rounds
    count: 8
    elements:
      - id: piece
        name: Knight
        description: A stone horse leaps, and comes down on someone.
        effects:
          - kind: targets
            who: random
            effects:
              - kind: test
                skill: dex
                dc: 13
                failure:
                  - { kind: damage, amount: 6d10, type: bludgeoning }
                  - kind: condition
                    name: prone
                    duration: { amount: 1, unit: round }
        count: 20
      - id: clock
        name: Live floor
        description: Lightning pours down a wire from the clock, and crawls over the whole floor.
        acts: ending-turn
        from: 2
        effects:
          - kind: test
            skill: con
            dc: 13
            failure:
              - { kind: damage, amount: (round + 1)d10, type: lightning }
      - id: king
        name: King
        description: The tyrant's soul is in it, and it yields only when it knows that it has lost.
