id: moths
version: '2'
title: Moths
field: [200, 240]
difficulties: [{ name: calm, rank: 0.2 }, { name: wild, rank: 0.9 }]
codes: { 2: { kind: moth } }
player:
  kind: lamp
  x: 100
  y: 210
  mercy: 20
  weapons: [{ run: [{ fire: spark }, { wait: 9 }] }]
kinds:
  lamp: { faction: player, life: 9, size: [12, 12], hit: { shape: circle, radius: 2 } }
  spark: { faction: player-shot, size: [4, 10], speed: 8 }
  dust: { faction: enemy-shot, hit: { shape: circle, radius: 3 } }
  moth:
    faction: enemy
    size: [20, 20]
    life: 2
    score: 70
    speed: 1
    run: { every: 30, run: { fire: dust, direction: 'aim + random(-4, 4)', speed: 2 + rank } }
  emperor:
    faction: enemy
    size: [40, 40]
    phases: [{ name: halo, life: 40, timeout: 200, run: { every: 40, run: { call: halo } } }]
patterns:
  halo:
    params: { count: 5 }
    run: { fire: dust, ways: count, speed: 2 }
stages:
  - commands: [{ tick: 0, kind: moth, x: 100, y: 10 }, [20, 2, 0x00300010]]
  - commands: [{ tick: 0, kind: emperor, x: 100, y: 50 }]
