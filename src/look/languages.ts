/** Finds the languages that a game speaks. */
import { WITH_DIALOGUE } from '../sim/base/features.ts';
import type { Definition } from '../sim/hooks.ts';
import { LANGUAGE_TAG } from './localise.ts';
import type { Look } from './look.ts';

/** The fields of a look or a shell that hold one `Localised`, and those that hold a list or a table of them. */
const TEXT = /^(name|caption|label|credit|text|heading|hint)$/;
const TEXTS = /^(names|phases|tally)$/;

type Fields = Record<string, unknown>;

const isObject = (value: unknown): value is Fields => typeof value === 'object' && value !== null;

/** Lists that hold no text, and are most of a game: figures, and a map's tiles. */
const WORDLESS = /^(draw|frames|runs|sprites|tiles)$/;

/** Every object within these that may hold a text, once each. */
function objectsIn(roots: readonly unknown[]): Fields[] {
  const found = new Set(roots.filter(isObject));
  for (const fields of found) {
    for (const key in fields) {
      const inner = fields[key];
      if (isObject(inner) && !(Array.isArray(inner) && WORDLESS.test(key))) found.add(inner);
    }
  }
  return [...found].filter((fields) => !Array.isArray(fields));
}

/** None for what only shares a field's name with a text, such as the art of a kind that is called `label`. */
function tagsOf(text: unknown): string[] {
  const entries = Object.entries(isObject(text) ? text : {}).filter(([, value]) => value !== undefined);
  const isText = entries.every(([tag, value]) => LANGUAGE_TAG.test(tag) && typeof value === 'string');
  return isText ? entries.map(([tag]) => tag) : [];
}

function tagsOfTexts(fields: Fields): string[] {
  return Object.entries(fields).flatMap(([key, value]) =>
    TEXTS.test(key) && isObject(value) ? Object.values(value).flatMap(tagsOf) : TEXT.test(key) ? tagsOf(value) : [],
  );
}

function tagsOfDialogue({ op, command, translations, params }: Fields): string[] {
  if (op === 'say') return tagsOf(translations);
  const keys = /^say$/i.test(String(command)) && isObject(params) ? Object.keys(params) : [];
  return keys.flatMap((key) => /^text\.(.+)/i.exec(key)?.[1] ?? []);
}

/** Those that the look lists; or else English, Japanese and every other that the game has a text in. */
export function languagesOf(game: Definition & { readonly look?: Look; readonly shell?: unknown }): string[] {
  const { look, shell, ...rules } = game;
  const tags = look?.languages ?? [
    'en',
    'ja',
    ...Object.keys(look?.words ?? {}),
    ...objectsIn([look, shell]).flatMap(tagsOfTexts),
    ...(WITH_DIALOGUE ? objectsIn([rules]).flatMap(tagsOfDialogue) : []),
  ];
  const valid = [...new Set(tags)].filter((tag) => LANGUAGE_TAG.test(tag));
  return valid.length > 0 ? valid : ['en'];
}
