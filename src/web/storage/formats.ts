/** What the menus keep in the browser. A published format never changes: give it a new version, and read the old. */
import { isRecord } from '../../formats/json.ts';
import { ACTIONS, type Bindings } from '../input/bindings.ts';
import type { Language } from '../words.ts';
import type { Format } from './slot.ts';

/** Only what the player has chosen. */
export interface Settings {
  /** Volumes, from 0 to 1. */
  readonly effects?: number;
  readonly music?: number;
  readonly reducedFlashing?: boolean;
  readonly shapes?: boolean;
  readonly language?: Language;
  readonly bindings?: Partial<Bindings>;
  /** How far a gamepad's stick can move, from 0 to 1, and still count as resting. */
  readonly deadZone?: number;
  /** The last ones used. */
  readonly name?: string;
  readonly difficulty?: string;
}

/** How a run went. */
export interface Summary {
  readonly score: number;
  /** Empty in a game that has none. */
  readonly difficulty: string;
  /** Index of the stage that it reached. */
  readonly stage: number;
  readonly cleared: boolean;
  /** Milliseconds since 1970. */
  readonly date: number;
}

export interface Score extends Summary {
  readonly name: string;
}

export interface KeptReplay extends Summary {
  /** The replay's file, in base 64. */
  readonly file: string;
}

type Test = (value: unknown) => boolean;

const isText: Test = (value) => typeof value === 'string';
const isFlag: Test = (value) => typeof value === 'boolean';
const isFraction: Test = (value) => typeof value === 'number' && value >= 0 && value <= 1;
const listOf =
  (test: Test): Test =>
  (value) =>
    Array.isArray(value) && value.every(test);
const having =
  (tests: Record<string, Test>, optional = false): Test =>
  (value) =>
    isRecord(value) && Object.entries(tests).every(([key, test]) => (optional && !(key in value)) || test(value[key]));

function format<Data>(name: string, empty: Data, test: Test): Format<Data> {
  return { name, version: 1, empty, isValid: (data): data is Data => test(data) };
}

const SUMMARY = {
  score: Number.isFinite,
  difficulty: isText,
  stage: Number.isInteger,
  cleared: isFlag,
  date: Number.isFinite,
};

export const SETTINGS = format<Settings>(
  'settings',
  {},
  having(
    {
      effects: isFraction,
      music: isFraction,
      deadZone: isFraction,
      reducedFlashing: isFlag,
      shapes: isFlag,
      language: (value) => value === 'en' || value === 'ja',
      bindings: having(Object.fromEntries(ACTIONS.map((action) => [action, listOf(isText)])), true),
      name: isText,
      difficulty: isText,
    },
    true,
  ),
);

export const SCORES = format<readonly Score[]>('scores', [], listOf(having({ ...SUMMARY, name: isText })));

export const REPLAYS = format<readonly KeptReplay[]>('replays', [], listOf(having({ ...SUMMARY, file: isText })));
