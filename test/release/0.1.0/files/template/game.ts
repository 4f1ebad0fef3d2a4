import { defineGame, seconds, spawn, wait, waitClear } from 'hantei';
import { queen } from './boss.ts';
import { jelly, minnow, pearl } from './enemies.ts';
import { look } from './look.ts';
import { player } from './player.ts';
import waves from './stage1.csv';

export default defineGame({
  // Replays and high scores are kept under the id: don't change it once the game is out.
  id: 'my-game',
  title: 'My Game',
  field: [384, 512],
  holdFire: { outside: true },
  player,
  // A stage table and the look know these by their keys.
  kinds: { minnow, jelly, queen, pearl },
  stages: [{ name: 'reef', commands: [waves, wait(seconds(15)), waitClear(), wait(60), spawn(queen, 192, -50)] }],
  look,
  // Title, pause, high scores, replays and options. Without it the game starts at once.
  shell: true,
});
