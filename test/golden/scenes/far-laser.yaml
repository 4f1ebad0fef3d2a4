# Version 2 of the rules: a cancel takes a slanted laser only if its circle reaches the beam itself.
field: [400, 400]
player: { kind: ship, x: 200, y: 380 }
kinds:
  ship: { faction: player, life: 1000, size: [4, 4] }
  beam: { faction: enemy-shot, laser: { length: 500, width: 4, warning: 10, duration: 40 } }
  lamp:
    faction: enemy
    size: [8, 8]
    run: { every: 7, run: { fire: beam, direction: 'random(95, 175)', speed: 0 } }
  broom:
    faction: enemy
    size: [8, 8]
    run: { every: 11, run: { cancelShots: true, radius: 30, score: 10 } }
stage: [{ tick: 0, kind: lamp, x: 10, y: 10 }, { tick: 0, kind: broom, x: 200, y: 100 }]
