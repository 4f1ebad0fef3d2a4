# Every shot turns, homes or is aimed on every tick, so that one wrong bit in a sine soon moves a hash.
field: [480, 560]
player: { kind: ship, x: 240, y: 500, speed: 3.3, focusSpeed: 1.7, mercy: 10 }
kinds:
  ship: { faction: player, life: 5000, hit: { shape: circle, radius: 3 } }
  petal: { faction: enemy-shot, hit: { shape: circle, radius: 3 } }
  seeker:
    faction: enemy-shot
    turns: true
    hit: { shape: capsule, length: 9, radius: 2 }
    run: [{ home: 2.3, over: 120 }, { accelerate: 0.013 }]
  snake:
    faction: enemy-shot
    size: [5, 5]
    run: { every: 1, times: 200, index: i, run: { turn: 'sin(i * 7.7) * 5 + cos(x + y)' } }
  lotus:
    faction: enemy
    size: [30, 30]
    indestructible: true
    run:
      parallel:
        - every: 5
          index: i
          run:
            {
              fire: petal,
              ways: 7,
              direction: 'i * 137.50776',
              speed: '2 + sin(i * 11)',
              run: { curve: 'random(-0.4, 0.4)' },
            }
        - every: 31
          run: { fire: seeker, ways: 5, arc: 170, direction: 'aim + 180', speed: 1.9 }
        - every: 17
          run:
            {
              fire: snake,
              direction: 'directionOf(targetX - x, targetY - y) + tick * 1000003',
              speed: 'sqrt(distance) / 7',
            }
        - forever:
            { moveTo: ['240 + 150 * sin(tick)', '150 - 90 * cos(tick * 3)'], via: [[240, 300]], over: 77, ease: in-out }
stage:
  - { tick: 0, kind: lotus, x: 140, y: 120 }
  - { tick: 45, kind: lotus, x: 340, y: 120, mirror: true }
