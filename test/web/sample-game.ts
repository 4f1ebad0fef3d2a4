import {
  aim,
  bullet,
  cancelShots,
  circle,
  defineGame,
  enemy,
  every,
  fire,
  phase,
  ring,
  ship,
  shot,
  wait,
} from 'hantei';

const bolt = shot({ size: [200, 8], speed: 16 });
const orb = bullet({ hit: circle(3), look: { color: '#f6a' } });
const pilot = ship({ size: [20, 20], hit: circle(2), life: 2 });
const drone = enemy({ size: [24, 24], score: 100, speed: 4 });
const warden = enemy({
  size: [48, 48],
  score: 1000,
  speed: 0,
  phases: [
    phase({ name: 'Opening', life: 4, timeout: 60, bonus: 500, run: every(10, ring(24, orb, { speed: 0.6 })) }),
    phase({ name: 'Finale', life: 4, timeout: 600, run: every(30, fire(orb, { direction: aim(), speed: 6 })) }),
  ],
});

/** A few seconds of everything that the HUD and the menus show. Holding fire clears it; doing nothing loses it. */
export default defineGame({
  id: 'sample',
  title: 'Sample',
  field: [240, 320],
  state: { chain: 2, link: 0.25 },
  kinds: { pilot, bolt, orb, drone, warden },
  difficulties: [{ name: 'easy' }, { name: 'normal' }, { name: 'hard' }],
  player: {
    kind: pilot,
    x: 120,
    y: 280,
    speed: 3,
    focusSpeed: 1,
    graze: { radius: 16 },
    bomb: { count: 2, mercy: 10, run: cancelShots() },
    weapons: [{ run: [fire(bolt), wait(6)] }, { power: 4, run: [fire(bolt), wait(3)] }],
  },
  stages: [
    { name: 'Dawn', rest: 30, commands: [{ tick: 10, kind: 'drone', x: 60, y: 20 }] },
    { name: 'Dusk', commands: [{ tick: 0, kind: 'warden', x: 120, y: 80 }] },
  ],
  shell: { credit: 'A game for tests', difficulties: { hard: { caption: 'No harder, in truth' } } },
  look: {
    title: { caption: { en: 'Two short stages', ja: '短い二面' } },
    stages: [{ name: { en: 'Dawn', ja: '夜明け' } }],
    bosses: { warden: { name: 'The Warden' } },
    gauges: [{ variable: 'chain', label: 'Chain', prefix: '×', progress: 'link' }],
    theme: { accent: '#ffc857' },
  },
});
