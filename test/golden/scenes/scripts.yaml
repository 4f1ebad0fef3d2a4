# Threads, calls, variables, tags, eases, phases, items and bombs.
field: [400, 480]
state: { waves: 0 }
difficulties: [{ name: easy, rank: 0.2 }, { name: normal, rank: 0.6 }]
player:
  kind: ship
  x: 200
  y: 430
  mercy: 40
  weapons:
    - run: [{ fire: dart, ways: 3, arc: 30 }, { wait: 4.5 }]
    - power: 3
      run: [{ fire: dart, ways: 4, arc: 90, run: { home: 6 } }, { wait: 4 }]
      focused: [{ fire: dart, stack: 3, speedStep: 1 }, { wait: 4 }]
  graze: { radius: 20, score: 3, run: { setRank: rank + 0.001 } }
  bomb: { count: 2, grace: 6, mercy: 60, run: { cancelShots: true, radius: 150, score: 2 } }
  respawn: { delay: 20, powerLoss: 1 }
  extraLives: [2000]
  attract: { radius: 60, speed: 5, line: 120 }
kinds:
  ship: { faction: player, life: 500, size: [4, 4] }
  dart: { faction: player-shot, size: [6, 6], speed: 9 }
  gem: { item: { power: 1 }, size: [10, 10], score: 20, run: { change: gravityY, to: 0.04 } }
  seed: { faction: enemy-shot, size: [6, 6] }
  ice: { faction: enemy-shot, hit: { shape: circle, radius: 4 } }
  imp:
    faction: enemy
    size: [20, 20]
    life: 3
    score: 70
    speed: 1.1
    state: { anger: 1 }
    onHit: [{ set: { self.anger: self.anger * 2 } }, { fire: seed, ways: self.anger, arc: 40 }]
    onDestroy: { fire: gem, ways: 2, speed: 0.8, direction: 90 }
  witch:
    faction: enemy
    size: [60, 40]
    phases:
      - name: Branches
        life: 150
        timeout: 600
        bonus: 500
        run:
          forever:
            - { fire: seed, ways: 3, run: { call: split, args: { depth: 3 } } }
            - { fire: imp, direction: 'random(140, 220)' }
            - race: [{ wait: 70 }, [{ wait: 30 }, { waitUntil: distance < 200 }]]
      - name: Frost
        life: 900
        timeout: 900
        cancelScore: 1
        run:
          - start:
              { every: 2, run: { fire: seed, ways: 3, direction: 'random(0, 360)', speed: 'byRank(1, 3)', tag: loose } }
          - forever:
              - { moveBy: ['random(-60, 60)', 0], over: 80, ease: back }
              - set: { game.waves: game.waves + 1 }
              - tell: loose
                replace: true
                run:
                  - { become: ice }
                  - { speed: 0, over: 12, ease: out }
                  - { wait: 20.5 }
                  - { face: 'aim + game.waves * 33' }
                  - { speed: 3, over: 25, ease: in }
patterns:
  split:
    params: { depth: 0 }
    run:
      - { wait: 'random(15, 30)' }
      - when: depth > 0
        then:
          [
            { fire: seed, ways: 3, arc: 70, direction: direction, run: { call: split, args: { depth: depth - 1 } } },
            vanish,
          ]
stage:
  - { tick: 0, kind: imp, x: 180, y: -10 }
  - { tick: 10, kind: imp, x: 220, y: -10, anger: 3 }
  - { tick: 60, kind: witch, x: 200, y: 90 }
