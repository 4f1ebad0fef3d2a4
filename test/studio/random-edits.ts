// Seeded edits of a game's data, and games that keep some of their parts for later.
import { Random } from 'hantei';
import { randomGame } from '../sim/random-games.ts';
import { randomGroundGame } from '../sim/random-ground.ts';

/** A random game whose stage goes on with other enemies, a pattern, a hook and a boss, and is followed by another. */
export function stagedGame(seed) {
  const game = seed % 3 === 0 ? randomGroundGame(seed) : randomGame(seed);
  const [first] = game.stages;
  const waves = [1, 2, 3].map((wave) => {
    const text = JSON.stringify(randomGame(seed * 7 + wave)).replace(/"(hull|turret|drone)"/g, `"$1${wave}"`);
    const { kinds, stages } = JSON.parse(text);
    for (const name of ['hull', 'turret', 'drone']) game.kinds[name + wave] = kinds[name + wave];
    return stages[0].commands.filter(({ kind }) => kind).map((one) => ({ ...one, tick: one.tick + wave * 130 }));
  });
  const { hull1, hull2, hull3, turret3 } = game.kinds;
  const phases = [hull1, hull2, hull3].map(({ run }, i) => ({ name: `phase${i}`, life: 60, timeout: 130, run }));
  game.kinds.boss = { faction: 'enemy', size: [30, 30], phases };
  game.patterns = { late: { params: { n: 2 }, run: turret3.run } };
  game.hooks = { actions: { pay: (_, world) => void (world.score += 1) } };
  first.commands = [
    ...first.commands.filter(
      ({ command }) => command !== 'wait-camera' && (seed % 4 === 0 || command !== 'checkpoint'),
    ),
    ...waves[0],
    { tick: 250, kind: 'boss', x: 150, y: 60 },
    ...waves[1],
    { tick: 420, kind: 'drone1', x: 40, y: 40, params: { pattern: 'late' } },
    { tick: 480, kind: 'drone2', x: 90, y: 40, run: [{ op: 'hook', name: 'pay' }] },
  ];
  game.stages = [
    { ...first, next: 'second' },
    { name: 'second', commands: waves[2] },
  ];
  return copyOf(game);
}

/** No part of the copy is shared, even within it. */
function copyOf({ hooks, look, ...data }) {
  return { ...JSON.parse(JSON.stringify(data)), hooks, look };
}

/** Each value within another, as its holder and key. */
function placesIn(root) {
  const places = [];
  const visit = (holder) => {
    for (const [key, value] of Object.entries(holder ?? {})) {
      if (key === 'look') continue;
      places.push({ holder, key, value });
      if (typeof value === 'object') visit(value);
    }
  };
  visit(root);
  return places;
}

/** A copy with one edit, which may have made it faulty, and the name of that sort of edit. */
export function randomEdit(old, random: Random) {
  const game = copyOf(old);
  const pick = (list) => list[Math.floor(random.next() * list.length)];
  const kinds = Object.values(game.kinds);
  const stage = game.stages[random.next() < 0.8 ? 0 : game.stages.length - 1];
  const phases = kinds.flatMap((kind) => kind.phases ?? []);
  const scripts = placesIn(game).flatMap(({ value }) => (value?.op === 'script' && value.functions ? [value] : []));
  const nudge = (part) => {
    const place = pick(placesIn(part).filter(({ value }) => typeof value === 'number'));
    if (place) place.holder[place.key] += pick([1, 1, 7, 0.25]);
  };
  const program = () => pick(placesIn(pick([pick(kinds), pick(phases)])).filter(({ key }) => key === 'run'))?.value;
  const addStep = (step) => program()?.unshift(step);
  const shots = Object.keys(game.kinds).filter((name) => game.kinds[name].faction === 'enemy-shot');
  const newName = () => pick(['a', 'n', 'z']) + Math.floor(random.next() * 1e6);
  const edits = {
    kind: () => nudge(pick(kinds)),
    phase: () => nudge(pick(phases)),
    pattern: () => nudge(game.patterns),
    player: () => nudge([game.player, game.ships]),
    reaction: () => nudge([game.on, game.tally]),
    variable: () => (random.next() < 0.5 ? nudge(game.state) : (pick(kinds).state = { [newName()]: 1 })),
    command: () => nudge(pick(stage.commands)),
    'added command': () => stage.commands.push({ ...pick(stage.commands), tick: Math.floor(random.next() * 900) }),
    'removed command': () => stage.commands.splice(random.next() * stage.commands.length, 1),
    'added step': () => addStep({ op: 'fire', kind: pick(shots), direction: ['*', 'random', 360] }),
    'removed step': () => program()?.pop(),
    'added thread': () => addStep({ op: 'start', name: newName(), run: [{ op: 'wait', ticks: 500 }] }),
    'added line': () => addStep({ op: 'say', text: newName(), ticks: 30 }),
    'added tag': () => addStep({ op: 'fire', kind: pick(shots), tag: newName() }),
    'added reading': () => addStep({ op: 'score', points: pick(['bounces', ['other', 'x']]) }),
    'added kind': () => (game.kinds[newName()] = structuredClone(pick(kinds))),
    'removed kind': () =>
      Reflect.deleteProperty(game.kinds, pick(Object.keys(game.kinds).filter((name) => /^[anz]\d+$/.test(name)))),
    'added phase': () => pick(kinds.filter((kind) => kind.phases)).phases.push({ ...pick(phases), name: newName() }),
    'removed phase': () => pick(kinds.filter((kind) => kind.phases)).phases.pop(),
    hook: () => {
      const points = random.next();
      game.hooks &&= { actions: { pay: (_, world) => void (world.score += points) } };
    },
    lines: () => {
      for (const { holder, key, value } of placesIn(game))
        if (key === 'source') holder.source = value.replace(/\d+$/, (line) => String(Number(line) + 1));
    },
    ...(scripts.length > 0 && {
      script: () => nudge(pick(scripts).functions.map(({ body }) => body)),
      'script constants': () => {
        const script = pick(scripts);
        const table = (script.tables ??= []).push(['array', newName(), random.next()]) - 1;
        const [first] = script.functions;
        first.body = ['do', ['get', ['table', table], random.next()], first.body];
      },
    }),
    ...(stage.map && {
      'map object': () => nudge(pick(stage.map.objects)),
      'moved map object': () => (pick(stage.map.objects).x *= random.next() * 2),
      'removed map object': () => stage.map.objects.splice(random.next() * stage.map.objects.length, 1),
      'map tiles': () => {
        const { runs } = pick(stage.map.solid);
        runs[2 * Math.floor((random.next() * runs.length) / 2) + 1] = pick([0, 1]);
      },
      'map path': () => nudge(stage.map.paths),
    }),
  };
  const sort = pick(Object.keys(edits));
  edits[sort]();
  return { game, sort };
}
