// Seeded games full of lasers and of other shapes that turn, in which nothing dies, so that contacts go on.
import { inputOf, Random } from 'hantei';

export function randomLaserGame(seed) {
  const random = new Random(seed);
  const below = (count) => Math.floor(random.next() * count);
  const oneOf = (...choices) => choices[below(choices.length)];
  const maybe = (make, share = 0.3) => (random.next() < share ? make() : undefined);
  const some = (most, make) => Array.from({ length: 1 + below(most) }, make);
  // Whole numbers and right angles make exact touches common.
  const grain = oneOf(1, 1, 8, 1e-3);
  const upTo = (most) => grain * below(most / grain + 1);
  const rate = () => oneOf(-1, 1) * oneOf(0, 0.1, 0.7, 3, 15, 45, 90, 179);

  const shape = () => ({
    ...oneOf(
      { shape: 'circle', radius: upTo(16) },
      { shape: 'box', size: [upTo(60), 1 + upTo(30)], angle: maybe(() => upTo(360)) },
      { shape: 'capsule', length: upTo(120), radius: upTo(8), angle: maybe(() => upTo(360)) },
      { shape: 'polygon', points: [[0, -14], [32, 9], [-7, 11]] }, // prettier-ignore
    ),
    offset: maybe(() => [upTo(40) - 16, upTo(24)]),
  });
  const change = () =>
    oneOf(
      { op: 'change', property: oneOf('turnRate', 'turnRate', 'spin'), to: rate() },
      { op: 'change', property: oneOf('direction', 'rotation'), to: 45 * below(16), over: below(30) },
      { op: 'change', property: 'speed', to: oneOf(0, 1, 4, 24, 70), over: below(9) },
      oneOf(
        { op: 'change', property: 'scale', to: oneOf(0, 0.5, 1, 3), over: below(20) },
        { op: 'change', property: 'length', to: upTo(400), over: below(20) },
        { op: 'move', x: upTo(300), y: upTo(300), over: below(9) },
      ),
    );
  const run = () => [{ op: 'repeat', run: some(4, () => [change(), { op: 'wait', ticks: 1 + below(25) }]).flat() }];
  const edge = () => oneOf('remove', 'keep', 'wrap', 'wrap', 'bounce');
  const common = (faction) => ({
    faction,
    life: 1e9,
    speed: oneOf(0, 0, 2, 8),
    edge: edge(),
    sides: maybe(() => ({ left: edge(), top: edge() }), 0.15),
    ...maybe(() => ({ size: [8 + upTo(40), 8 + upTo(40)], anchor: oneOf('top-left', 'right', 'bottom') })),
    run: run(),
  });
  const body = (faction) => ({ ...common(faction), hit: some(oneOf(1, 1, 3), shape), turns: below(2) === 0 });
  const shot = (faction) => ({
    ...oneOf(
      () => body(faction),
      () => ({ ...common(faction), trail: { ticks: oneOf(1, 5, 30, 64), width: upTo(12) } }),
      () => ({
        ...common(faction),
        laser: { length: upTo(400), width: upTo(16), warning: maybe(() => 9), stops: below(5) === 0 },
      }),
    )(),
    hurtBy: maybe(() => [oneOf('player-shot', 'enemy-shot', 'enemy', 'player')], 0.04),
  });
  const SHOTS = { a: 'enemy-shot', b: 'enemy-shot', c: 'enemy-shot', d: 'player-shot', e: 'player-shot' };
  const fire = () => ({
    op: 'fire',
    kind: oneOf(...Object.keys(SHOTS)),
    direction: maybe(() => 15 * below(24), 0.7),
    attached: below(3) === 0,
  });
  const gun = () => [{ op: 'repeat', times: 3, run: [fire(), { op: 'wait', ticks: 20 + below(20) }] }];
  const place = () => ({
    tick: below(60),
    kind: oneOf('gunner', 'gunner', 'rock', 'rock', ...Object.keys(SHOTS)),
    x: upTo(300),
    y: upTo(300),
    params: { mirror: below(2), direction: 15 * below(24) },
  });

  const game = {
    field: [300, 300],
    edges: oneOf('touch', 'overlap'),
    player: { kind: 'ship', x: 152, y: 200, speed: oneOf(2, 8, 30), mercy: 0, graze: { radius: 1 + upTo(30) } },
    kinds: {
      ship: { ...body('player'), edge: undefined, sides: undefined, speed: 0, run: maybe(run) },
      rock: { ...body('enemy'), run: maybe(run) },
      gunner: {
        ...body('enemy'),
        run: [{ op: 'parallel', branches: [gun(), run()] }],
        parts: maybe(() => [{ kind: oneOf('rock', 'a', 'b'), offset: [upTo(60), 8] }]),
      },
      ...Object.fromEntries(Object.entries(SHOTS).map(([name, faction]) => [name, shot(faction)])),
    },
    stages: [{ commands: Array.from({ length: 4 + below(24) }, place).sort((p, q) => p.tick - q.tick) }],
  };
  return JSON.parse(JSON.stringify(game));
}

/** Plays a game with a ship that wanders, and returns for each tick all that must not depend on any short cut. */
export function playLasers(world, seed, ticks) {
  const random = new Random(seed);
  const { movers, finder } = world.sim;
  const draw = () => inputOf({}, { buttons: ['left', 'right', 'up', 'down'].filter(() => random.next() < 0.4) });
  let input = 0;
  return Array.from({ length: ticks }, (_, tick) => {
    if (tick % 8 === 0) input = draw();
    world.step(input);
    const { cells, end } = movers.contacts;
    const contacts = Array.from({ length: end / 5 }, (_, row) => cells.subarray(row * 5, row * 5 + 3).join());
    const grazes = finder.grazes.map(({ items, length }) => items.subarray(0, length).join());
    return { hash: world.hash(), contacts: contacts.sort(), grazes };
  });
}
