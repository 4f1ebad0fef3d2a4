import { createCanvas } from '@napi-rs/canvas';

/** Text that would end or derail an inline script. */
export const MARKUP = '</script><!--<script></ScRiPt><b id=loose>$&';

export const PNG = createCanvas(16, 8).toBuffer('image/png');
const SVG = '<svg xmlns="http://www.w3.org/2000/svg" width="8" height="8"><circle r="4" fill="red"/></svg>';
/** A header for 8 kHz, 8-bit mono, and 16 samples. */
const WAV = Buffer.from(
  `524946463400000057415645666d74201000000001000100401f0000401f0000010008006461746110000000${'80'.repeat(16)}`,
  'hex',
);

/** A game file with that look. */
export const gameFile = (look: object = {}) => ({
  field: [200, 200],
  kinds: { rock: { faction: 'enemy', size: [8, 8] } },
  stage: [{ tick: 0, kind: 'rock', x: 50, y: 50 }],
  look,
});

/** A project with a hook, each sort of imported file, and files that its look names. */
export const RICH = {
  'rich/art/ship #1.png': PNG,
  'rich/art/dot.png': PNG,
  'rich/art/rock.svg': SVG,
  'rich/hit.wav': WAV,
  'rich/waves.csv': 'tick,kind,x,y\n0,rock,50,50\n',
  'rich/shots.xml': '<bulletml><action label="top"><fire><bullet/></fire></action></bulletml>',
  'rich/game.ts': `import { borrow, defineGame, enemy, hook, ship } from 'hantei';
import rock from './art/rock.svg';
import shots from './shots.xml';
import waves from './waves.csv';

// A module may await at its top level.
const table = await Promise.resolve({ cabinet: 1, sieve: 2, jukebox: 4 });
const count = hook('count', (_, world) => {
  world.score = Object.keys(table).join('').length + table.sieve;
});
export default defineGame({
  title: ${JSON.stringify(MARKUP)},
  field: [200, 200],
  player: { kind: ship({ size: [8, 8], life: 99, look: { image: 'art/ship #1.png', grid: [8, 8] } }), x: 100, y: 180 },
  kinds: { rock: enemy({ size: [8, 8], look: { image: rock }, run: [count(), borrow(shots)] }) },
  stages: [{ commands: waves }],
  look: { hitPoint: { image: new URL('./art/dot.png', import.meta.url).href }, sounds: { hit: { file: 'hit.wav' } } },
});`,
};
