# A Trapwright trap. Only name, notice and effects are needed.

version: 1
id: pf2e/poisoned-lock
name: Poisoned Lock
system: pf2e
level: 1
places: [ door, chest ]
purpose: A moneylender wanted to know a thief afterwards by their sickbed.
clue: A thick leather glove hangs on a nail beside the lock.
closerLook: Its thumb is full of pinholes, each with a brown stain round it.
reveal: A spine waits on a spring, just beside the keyhole.
description: Something snaps out of the lock plate at your hand.
workarounds:
  - Hold a board over the plate while you turn the key.
  - Leave the lock alone, and draw the hinge pins.
afterwards: The spine sticks out, harmless. Whatever became of the trap, the lock is still locked.
notice:
  skill: perception
  dc: 17
  traits: [ trained ]
trigger: { kind: touch, label: turning a key or a pick in the lock }
disable:
  - skill: thievery
    dc: 17
    label: slacken the spring
    traits: [ trained ]
parts:
  - id: spring
    name: spring
    hp: 24
    figures: { hardness: 6, ac: 15, fortitude: 8, reflex: 4, bt: 12 }
reset: { kind: none }
source: GM Core
type: trap
tags: [ mechanical, damage, poison ]
notes: { Traits: "mechanical, trap" }
effects:
  - kind: attack
    label: spine
    bonus: 13
    against: ac
    traits: [ melee ]
    hit:
      - { kind: damage, amount: 1, type: piercing }
      - kind: test
        skill: fortitude
        dc: 19
        traits: [ poison ]
        failure: []
        affliction:
          name: spine poison
          limit: { amount: 4, unit: hour }
          stages:
            - effects:
                - { kind: damage, amount: 1d6, type: poison }
                - { kind: condition, name: drained 1 }
              duration: { amount: 1, unit: hour }
            - effects:
                - { kind: damage, amount: 2d6, type: poison }
                - { kind: condition, name: drained 2 }
              duration: { amount: 1, unit: hour }
            - effects:
                - { kind: damage, amount: 3d6, type: poison }
                - { kind: condition, name: drained 2 }
              duration: { amount: 1, unit: hour }
