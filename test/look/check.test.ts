import { expect, test } from 'vitest';
import classic from '../../games/classic/index.ts';
import { checkLook } from '../../src/formats/check-look.ts';
import type { Look } from '../../src/look/look.ts';

const check = (look: unknown) => () => checkLook({ ...classic, look: look as Look }, () => 'game.yaml:7');
const figure = (one: object) => ({ kinds: { orb: { draw: [one] } } });
const tune = (notes: string, instrument = 'lead') => ({ title: { music: { voices: [{ instrument, notes }] } } });

test("classic's look, and none at all, pass", () => {
  expect(check(classic.look)).not.toThrow();
  expect(check(undefined)).not.toThrow();
});

test.each([
  [{ kinds: { enemy2: {} } }, 'unknown kind "enemy2"; did you mean "enemy1"?'],
  [{ kinds: { orb: { colour: '#fff' } } }, 'did you mean "color"?'],
  [{ kinds: { orb: { color: 'pink' } } }, 'a colour such as "#ff8800"'],
  [{ kinds: { orb: { atlas: 'a.json' } } }, '"image"'],
  [figure({ fill: '#fff' }), 'exactly one of path, circle'],
  [figure({ circle: NaN }), 'look.kinds.orb.draw[0].circle must be a finite number'],
  [figure({ circle: 1, copies: 1e9 }), 'at most 360'],
  [figure({ path: '10 10 L 4 4' }), 'starts with M'],
  [{ effects: { destory: {} } }, 'did you mean "destroy"?'],
  [{ sounds: { 'hit:playr': {} } }, 'did you mean "player"?'],
  [{ phases: { first: 'First' } }, 'unknown phase "first"'],
  [{ gauges: [{ variable: 'chain', label: 'Chain' }] }, 'unknown variable "chain"'],
  [tune('c4 h4'), 'voices.0.notes: "h4" is not a note'],
  [tune('k z', 'drums'), '"z" is not a drum'],
  [tune('(((c4)x999)x999)x999'), 'repeat too often'],
  [tune('c4:9000'), 'over 600 seconds'],
])('a faulty look is refused with its place and cause: %j', (look, cause) => {
  expect(check(look)).toThrow(/^game\.yaml:7: /);
  expect(check(look)).toThrow(cause);
});
