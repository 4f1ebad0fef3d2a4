# Every shape against every other, at speed, with bounces, wraps and many contacts in a tick.
field: [300, 300]
edges: overlap
player:
  kind: ship
  x: 150
  y: 250
  graze: { radius: 14, score: 1 }
  weapons:
    - run:
        - { fire: bolt, ways: 9, direction: tick * 7, speed: 41 }
        - { fire: lance, ways: 2, direction: tick * -3, speed: 13 }
        - { wait: 2 }
kinds:
  ship:
    {
      faction: player,
      life: 100000,
      hit: [{ shape: circle, radius: 3 }, { shape: box, size: [14, 2], offset: [0, 4] }],
    }
  bolt: { faction: player-shot, size: [2, 2] }
  lance:
    {
      faction: player-shot,
      piercing: true,
      life: 4,
      damage: 0.75,
      turns: true,
      hit: { shape: capsule, length: 16, radius: 1.5 },
    }
  ball: { faction: enemy, life: 3, score: 7, edge: bounce, hit: { shape: circle, radius: 6 } }
  plank: { faction: enemy, life: 5, score: 11, edge: wrap, size: [30, 4], anchor: top-left }
  blade:
    faction: enemy
    life: 8
    score: 13
    edge: bounce
    hit: [{ shape: box, size: [36, 3], angle: 20 }, { shape: capsule, length: 20, radius: 2, offset: [5, 0] }]
    run: { change: spin, to: 9.5 }
  mine: { faction: enemy-shot, hurtBy: [player, player-shot], size: [7, 7] }
  beam: { faction: enemy-shot, laser: { length: 320, width: 5, warning: 15, duration: 45 }, run: { curve: 0.7 } }
  whip: { faction: enemy-shot, trail: { ticks: 25, width: 4 }, run: { home: 2, over: 60 } }
  hive:
    faction: enemy
    hit: []
    size: [10, 10]
    run:
      parallel:
        - { every: 9, run: { fire: ball, ways: 3, direction: 'random(0, 360)', speed: 'random(1, 17)' } }
        - { every: 23, run: { fire: plank, ways: 2, direction: 'random(0, 360)', speed: 3.1 } }
        - { every: 41, run: { fire: blade, direction: aim, speed: 2.2 } }
        - { every: 6, run: { fire: mine, ways: 11, direction: tick, speed: 2 } }
        - { every: 90, run: [{ fire: beam, direction: aim - 20, speed: 0 }, { fire: whip, ways: 3, speed: 3.5 }] }
stage:
  - { tick: 0, kind: hive, x: 150, y: 60 }
