import { readdirSync, readFileSync } from 'node:fs';

const FENCE = /^```(\w*).*\n([^]*?)^```$/gm;

const paths = [...readdirSync('.'), ...readdirSync('docs').map((name) => `docs/${name}`)].filter((path) =>
  path.endsWith('.md'),
);

/** Each page of the manual, with its text outside code blocks. */
export const PAGES = paths.map((path) => {
  const text = readFileSync(path, 'utf8');
  return { path, text, prose: text.replace(FENCE, '') };
});

/** Each code block of the manual. */
export const SAMPLES = PAGES.flatMap(({ path, text }) =>
  [...text.matchAll(FENCE)].map(({ 1: language, 2: code, index }) => ({
    path,
    place: `${path}:${text.slice(0, index).split('\n').length}`,
    language,
    code,
  })),
);
