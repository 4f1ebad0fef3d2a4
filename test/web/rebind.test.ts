import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  actionOf,
  ACTIONS,
  DEFAULT_BINDINGS,
  isPadButton,
  UNMAPPED_BACK,
  type Bindings,
  type Control,
} from '../../src/web/input/bindings.ts';
import { rebind } from '../../src/web/input/rebind.ts';

/** The bindings after a list of changes, of which those that are refused change nothing. */
const after = (...changes: (readonly [Control, string])[]): Bindings =>
  changes.reduce((now, [action, code]) => {
    const result = rebind(now, action, code);
    return 'bindings' in result ? result.bindings : now;
  }, DEFAULT_BINDINGS);

test("taking another action's only key swaps the two", () => {
  expect(rebind(DEFAULT_BINDINGS, 'fire', 'KeyX')).toMatchObject({
    bindings: { fire: ['KeyX', 'Pad0'], bomb: ['Space', 'KeyZ', 'Pad1'] },
    takenFrom: 'bomb',
  });
});

test('binding Down to S leaves saving with no key, and the cursor key still goes down', () => {
  const bindings = after(['down', 'KeyS']);
  expect([bindings.saveReplay, actionOf(bindings, 'ArrowDown')]).toEqual([[], 'down']);
});

test('no rebinding gives a switch two actions, locks a player out, or hands an extra a key unasked', () => {
  const extras = ['retry', 'saveReplay', 'hitBoxes', 'mute'];
  const codes = [...Object.values(DEFAULT_BINDINGS).flat(), 'KeyQ', 'Pad3', 'ControlLeft'];
  const changes = fc.array(fc.tuple(fc.constantFrom(...ACTIONS), fc.constantFrom(...codes)), { maxLength: 30 });
  const property = fc.property(changes, (list) => {
    const bindings = after(...list);
    const all = Object.values(bindings).flat();
    expect(new Set(all).size).toBe(all.length);
    for (const action of ACTIONS) {
      const asked = [
        ...DEFAULT_BINDINGS[action],
        ...list.filter(([other]) => other === action).map(([, code]) => code),
      ];
      const devices = DEFAULT_BINDINGS[action].map(isPadButton);
      if (extras.includes(action)) expect(asked).toEqual(expect.arrayContaining([...bindings[action]]));
      else expect(bindings[action].map(isPadButton)).toEqual(expect.arrayContaining(devices));
    }
  });
  fc.assert(property, { seed: 1 });
});

test.each(['AltLeft', 'MetaRight', 'Tab', 'CapsLock', 'Unidentified', ''])('the key "%s" is refused', (code) => {
  expect(rebind(DEFAULT_BINDINGS, 'fire', code)).toEqual({ refused: 'reserved' });
});

test('Ctrl and W are never both bound, whichever comes first', () => {
  expect(rebind(after(['up', 'KeyW']), 'fire', 'ControlLeft')).toEqual({ refused: 'leavesPage' });
  expect(rebind(after(['fire', 'ControlRight']), 'up', 'KeyW')).toEqual({ refused: 'leavesPage' });
});

test("the trigger in Back's place can be given any action, and keeps one that was stored for Back", () => {
  expect(actionOf(DEFAULT_BINDINGS, UNMAPPED_BACK)).toBeUndefined();
  expect(actionOf(after(['retry', UNMAPPED_BACK]), UNMAPPED_BACK)).toBe('retry');
  expect(after(['bomb', UNMAPPED_BACK])).toMatchObject({ bomb: [UNMAPPED_BACK, 'KeyX'], retry: ['KeyR', 'Pad8'] });
  expect(actionOf(after(['bomb', 'Pad8']), UNMAPPED_BACK)).toBe('bomb');
  expect(after(['bomb', 'Pad8'], ['fire', UNMAPPED_BACK]).bomb).toEqual(['Pad0', 'KeyX']);
});
