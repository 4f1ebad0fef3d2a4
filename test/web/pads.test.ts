import { describe, expect, test } from 'vitest';
import { Button, stick, stickX } from '../../src/sim/definition/input.ts';
import { Controls } from '../../src/web/input/controls.ts';
import { keyName } from '../../src/web/input/key-names.ts';

const { up, down, left, right, fire } = Button;
const CLOCKWISE = [up, up | right, right, down | right, down, down | left, left, up | left];
const HAT_VALUES = CLOCKWISE.map((_, step) => -1 + (2 * step) / 7);

const zeros = (length: number) => Array.from({ length }, () => 0);

function device(axes: number[], mapping = '', ...held: number[]) {
  const buttons = Array.from({ length: 12 }, (_, i) => ({ pressed: held.includes(i) }));
  return { id: 'Test pad', mapping, connected: true, axes, buttons };
}
type Device = ReturnType<typeof device>;

/** Controls that have seen these devices for one frame. */
function plugIn(...pads: (Device | null)[]) {
  const presses: string[] = [];
  const controls = new Controls((action) => presses.push(action));
  let time = 0;
  const poll = () => controls.poll((time += 16), pads);
  /** The next frame's input. */
  const frame = () => (poll(), controls.sample());
  const move = (pad: Device, axes: Record<number, number>) => (Object.assign(pad.axes, axes), frame());
  return { controls, presses, pads, poll, frame, move, first: frame() };
}

describe('a d-pad with no standard mapping', () => {
  test.each([
    [9, 9 / 7],
    [9, 23 / 7],
    [9, 0],
    [4, 1.29],
    [6, -9 / 7],
    [0, 9 / 7],
  ])('gives all eight directions as a hat on axis %i that rests at %f', (axis, rest) => {
    const pad = device(Object.assign(zeros(10), { [axis]: rest }));
    const { move, first } = plugIn(pad);
    expect(HAT_VALUES.map((value) => move(pad, { [axis]: value }))).toEqual(CLOCKWISE);
    expect([first, move(pad, { [axis]: rest }), move(pad, { [axis]: 0 })]).toEqual([0, 0, 0]);
  });

  test('works at once when a press of the hat is the first that is seen of the pad', () => {
    expect(HAT_VALUES.map((value) => plugIn(device([...zeros(9), value])).first)).toEqual(CLOCKWISE);
  });

  test.each([
    ['beside triggers that rest at -1', [0, 0, -1, 0, 0, -1, 0, 0], ''],
    ['of a pad that is called standard', zeros(8), 'standard'],
    ['of six', zeros(6), ''],
  ])('works on the last two axes %s', (_, axes, mapping) => {
    const pad = device(axes, mapping);
    const { move, first } = plugIn(pad);
    const push = (x: number, y: number) => move(pad, { [axes.length - 2]: x, [axes.length - 1]: y });
    expect([first, push(-1, 0), push(1, -1), push(0, 1), push(0, 0)]).toEqual([0, left, right | up, down, 0]);
  });

  test('moves through menus, and can be bound like any button', () => {
    const pad = device([...zeros(9), 9 / 7]);
    const { controls, move, presses } = plugIn(pad);
    move(pad, { 9: 1 / 7 });
    controls.capture = (code) => presses.push(code);
    move(pad, { 9: -1 });
    expect(presses).toEqual(['down', 'Pad12']);
  });
});

describe('what is no stick or d-pad', () => {
  test.each([2, 5, 6, 7])('a trigger or throttle on axis %i moves nothing, wherever it is put', (axis) => {
    const pad = device(Object.assign(zeros(8), { [axis]: -1 }));
    const { move, presses } = plugIn(pad);
    const inputs = [-1, 1, -3 / 7, 0, 0.6, 1, -1].map((value) => move(pad, { [axis]: value }));
    expect([inputs, presses]).toEqual([zeros(7), []]);
  });

  test.each([-1, 1, 0.4])('a device that is stuck at %f, with buttons down, does nothing', (value) => {
    const mouse = device(zeros(10).fill(value), '', 0, 1, 9);
    const { controls, frame, presses, first } = plugIn(mouse);
    expect([first, ...zeros(60).map(frame)]).toEqual(zeros(61));
    expect([presses, controls.device]).toEqual([[], 'keyboard']);
  });

  test('a pedal that is pressed and let go does not drag the ship', () => {
    const wheel = device([0, 1]);
    const { move } = plugIn(wheel);
    const travel = zeros(41).map((_, i) => Math.abs(i - 20) / 10 - 1);
    expect(travel.map((value) => move(wheel, { 1: value }))).toEqual(zeros(41));
  });

  test('a stick and a button that were only held at first work once they have been let go', () => {
    const pad = device([-1, 0], '', 0);
    const { move, frame } = plugIn(pad);
    pad.buttons[0].pressed = false;
    move(pad, { 0: 0 });
    zeros(12).forEach(frame);
    pad.buttons[0].pressed = true;
    expect(move(pad, { 0: -1 })).toBe(stick(-1, 0) | fire);
  });

  test('missing axes and buttons, and readings that are no numbers, count as at rest', () => {
    const broken = device([NaN, Infinity, ...zeros(8).fill(NaN)]);
    const { first, move } = plugIn({ ...device([]), buttons: [] }, device([1]), broken);
    expect([first, move(broken, { 0: 0, 1: 1 })]).toEqual([0, stick(0, 1)]);
  });
});

describe('several pads', () => {
  test.each([
    ['before', '', 0],
    ['after', '', 1],
    ['before', 'standard', 0],
    ['after', 'standard', 1],
  ])('a stuck one that is listed %s the real one, with mapping "%s", does not hide it', (_, mapping, place) => {
    const real = device([0, 0], 'standard');
    const stuck = device([-1, -1], mapping, 0);
    const { move, presses } = place === 0 ? plugIn(stuck, real) : plugIn(real, stuck);
    presses.length = 0;
    real.buttons[0].pressed = true;
    expect([move(real, { 0: 1 }), presses]).toEqual([stick(1, 0) | fire, ['fire', 'right']]);
  });

  test('a button is held until every pad has let it go', () => {
    const [a, b] = [device([], 'standard', 0), device([], 'standard', 0)];
    const { frame } = plugIn(a, b);
    const letGo = (pad: Device) => ((pad.buttons[0].pressed = false), frame());
    expect([letGo(a), letGo(b)]).toEqual([fire, 0]);
  });

  test('only the loss of the one in use is reported, once, and it works again on its return', () => {
    const real = device([...zeros(9), 9 / 7]);
    const { pads, move, poll, frame } = plugIn(device([1, 1]), real);
    move(real, { 9: -1 });
    pads[0] = null;
    expect(poll()).toBe(false);
    real.connected = false;
    expect([poll(), poll(), frame()]).toEqual([true, false, 0]);
    real.connected = true;
    expect(frame()).toBe(up);
  });
});

test.each([
  ['', []],
  ['standard', ['retry']],
])('button 8 of a pad with mapping "%s" gives %j', (mapping, expected) => {
  const pad = device([0, 0], mapping);
  const { frame, presses } = plugIn(pad);
  pad.buttons[8].pressed = true;
  frame();
  expect(presses).toEqual(expected);
});

test('a wider dead zone stills a worn stick and keeps full speed', () => {
  const pad = device([0, 0]);
  const { controls, move, frame } = plugIn(pad);
  expect(stickX(move(pad, { 0: 0.3 }))).toBeGreaterThan(0);
  controls.deadZone = 0.35;
  expect([frame(), move(pad, { 0: 1 })]).toEqual([0, stick(1, 0)]);
});

test('the buttons of a pad with no standard mapping are named by number', () => {
  expect(['Pad0', 'PadUnmapped8', 'Pad12'].map((code) => keyName(code, undefined, false))).toEqual(['#1', '#9', '↑']);
});
