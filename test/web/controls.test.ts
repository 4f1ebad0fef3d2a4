import fc from 'fast-check';
import { expect, test } from 'vitest';
import classic from '../../games/classic/index.ts';
import { Recorder } from '../../src/formats/replay/recorder.ts';
import { Button, stick, stickX, stickY } from '../../src/sim/definition/input.ts';
import { World } from '../../src/sim/world.ts';
import { DEFAULT_BINDINGS, withBindings } from '../../src/web/input/bindings.ts';
import { Controls } from '../../src/web/input/controls.ts';
import { keyName } from '../../src/web/input/key-names.ts';

function rig() {
  const presses: string[] = [];
  return { presses, controls: new Controls((action) => presses.push(action)) };
}

const pad = (axes: number[], ...down: number[]) => [
  null,
  { axes, buttons: Array.from({ length: 17 }, (_, i) => ({ pressed: down.includes(i) })) },
];

test('a press and its release between two ticks count once, live and in the replay', () => {
  const { controls } = rig();
  const recorder = new Recorder(new World(classic));
  const start = recorder.world.player!.x;
  controls.press('ArrowRight');
  controls.release('ArrowRight');
  for (let i = 0; i < 3; i++) recorder.step(controls.sample());
  expect([...recorder.replay().inputs]).toEqual([Button.right, 0, 0]);
  expect(recorder.world.player!.x).toBe(start + classic.player!.speed!);
});

test('a button is held until the last of its keys is let go', () => {
  const { controls } = rig();
  controls.press('Space');
  controls.press('KeyZ');
  controls.sample();
  controls.release('Space');
  expect(controls.sample()).toBe(Button.fire);
  controls.release('KeyZ');
  expect(controls.sample()).toBe(0);
});

test('leaving a menu with the bomb key spends no bomb, and keeps a held direction', () => {
  const { controls } = rig();
  controls.press('ArrowLeft');
  controls.press('KeyX');
  controls.dropPending();
  expect(controls.sample()).toBe(Button.left);
});

test('a stick that rests at (0.12, -0.08) gives no drift', () => {
  const { controls, presses } = rig();
  controls.poll(0, pad([0.12, -0.08]));
  expect([controls.sample(), presses, controls.device]).toEqual([0, [], 'keyboard']);
});

test('past its dead zone a stick goes from nearly nothing to full speed, and no further', () => {
  const { controls } = rig();
  const read = (x: number, y: number) => (controls.poll(0, pad([x, y])), controls.sample());
  expect(stickX(read(0.27, 0))).toBe(4);
  expect(read(0, -1)).toBe(stick(0, -1));
  expect(read(1, 1)).toBe(stick(Math.SQRT1_2, Math.SQRT1_2));
  expect(read(NaN, 1)).toBe(0);
});

test("a gamepad's buttons are let go when it is unplugged", () => {
  const { controls } = rig();
  controls.poll(0, pad([0, 0], 0, 14));
  expect(controls.sample()).toBe(Button.fire | Button.left);
  controls.poll(16, []);
  expect(controls.sample()).toBe(0);
});

test('a held stick repeats in menus after a wait, and a held button does not', () => {
  const { controls, presses } = rig();
  for (let time = 0; time <= 370; time += 10) controls.poll(time, pad([0, 1], 0));
  expect(presses).toEqual(['fire', 'down']);
  for (let time = 380; time <= 500; time += 10) controls.poll(time, pad([0, 1], 0));
  expect(presses).toEqual(['fire', 'down', 'down', 'down']);
});

test('a drag moves the ship by what the finger moved, at any speed', () => {
  const offset = fc.double({ min: -100, max: 100, noNaN: true });
  const player = { kind: 'ship', x: 256, y: 256, speed: 5, focusSpeed: 2 };
  const game = { field: [512, 512], player, kinds: { ship: { faction: 'player', size: [4, 4] } } } as const;
  const property = fc.property(offset, offset, fc.boolean(), (dx, dy, focused) => {
    const { controls } = rig();
    const world = new World(game);
    if (focused) controls.press('ShiftLeft');
    controls.drag.add(dx, dy);
    for (let i = 0; i < 80; i++) world.step(controls.sample(player));
    expect(Math.hypot(world.player!.x - 256 - dx, world.player!.y - 256 - dy)).toBeLessThan(0.5);
    const after = controls.sample(player);
    expect([stickX(after), stickY(after)]).toEqual([0, 0]);
  });
  fc.assert(property, { seed: 1 });
});

test('a rebound key does its new job only, and the cursor keys still work', () => {
  const { controls } = rig();
  controls.bindings = withBindings(DEFAULT_BINDINGS, { left: ['KeyA'], down: ['KeyS'] });
  for (const code of ['KeyA', 'KeyS']) controls.press(code);
  expect(controls.sample()).toBe(Button.left | Button.down);
  expect(controls.bindings.saveReplay).toEqual([]);
  controls.releaseAll();
  controls.press('ArrowLeft');
  expect(controls.sample()).toBe(Button.left);
});

test('a key is named by what is printed on it, where the browser tells', () => {
  expect(keyName('KeyZ', new Map([['KeyZ', 'w']]))).toBe('W');
  expect(['KeyZ', 'ShiftLeft', 'ArrowLeft', 'Pad9'].map((code) => keyName(code))).toEqual(['Z', 'Shift', '←', 'Start']);
});
