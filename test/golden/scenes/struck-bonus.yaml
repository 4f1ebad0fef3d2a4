# Version 2 of the rules: phases end while a hit waits for a bomb, and their bonus is lost.
field: [200, 200]
player:
  kind: ship
  x: 100
  y: 170
  bomb: { count: 3, grace: 20, mercy: 5, run: { wait: 1 } }
kinds:
  ship: { faction: player, life: 1000, size: [8, 8] }
  wall: { faction: enemy-shot, size: [600, 6] }
  boss:
    faction: enemy
    size: [8, 8]
    hurtBy: []
    phases:
      - {
          name: one,
          life: 1,
          bonus: 500,
          run: &strike [{ fire: wall, direction: 180, speed: 30 }, { wait: 12 }, destroy],
        }
      - { name: two, life: 1, bonus: 70, run: &rest [{ wait: 40 }, destroy] }
      - { name: three, life: 1, bonus: 9000, run: *strike }
      - { name: four, life: 1, bonus: 3, run: *rest }
stage: [{ tick: 0, kind: boss, x: 100, y: 10 }]
