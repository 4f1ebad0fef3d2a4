// Hooks of each sort, using the portable maths. Stored replays depend on what they do: add new ones instead of changing these.
import { cosDeg, directionOf, exp, hypot, log, pow, sinDeg, type Game } from 'hantei';

export default {
  id: 'golden-hooks',
  field: [400, 400],
  player: { kind: 'ship', x: 200, y: 340 },
  kinds: {
    ship: { faction: 'player', size: [12, 12], life: 10_000 },
    comet: { faction: 'enemy-shot', size: [8, 8], behaviour: 'orbit', hitTest: 'flicker', state: { heat: 1 } },
  },
  stages: [{ commands: Array.from({ length: 30 }, (_, i) => ({ tick: i * 25, command: 'shower' })) }],
  hooks: {
    actions: {
      orbit(self) {
        const [dx, dy] = [200 - self.x, 200 - self.y];
        const [angle, pull] = [directionOf(dx, dy), 9 / pow(hypot(dx, dy) + 10, 1.1)];
        self.vx += pull * sinDeg(angle);
        self.vy -= pull * cosDeg(angle);
        self.set('heat', log(1 + self.get('heat')) + exp(-self.speed));
      },
    },
    hitTests: { flicker: (self, _other, world) => world.random() < self.get('heat') },
    commands: {
      shower(world) {
        for (let i = 0; i < 4; i++)
          world.spawn('comet', 400 * world.random(), 80, { direction: 90, speed: 1 + world.random() });
      },
    },
  },
} satisfies Game;
