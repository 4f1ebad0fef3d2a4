/** Every command that the manual, a new project's README or `--help` shows must work in PowerShell 5.1 too. */
import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { PAGES } from './pages.ts';

/** Each is looked for outside quotes and comments. */
const TRAPS = [
  [/ --( |$)/, 'npm may never see a bare --: quote it, or use npx'],
  [/&&|\|\|/, 'give each command a line of its own'],
  [/^(export )?\w+=/, 'say in words which environment variable to set'],
  [/[*?]/, 'quote a glob, and let the command expand it'],
  [/,/, 'quote a value that has a comma, or it may be split'],
  [/ @|[$`(){}]/, 'quote @, $ and brackets'],
  [/ [<>]/, 'there is no <, and > writes UTF-16'],
  [/\\$/, 'a backslash does not continue a line'],
  [/^(rm|cp|mv|cat|ls|mkdir -p|touch|chmod|curl|sudo) /, 'this is a Unix command'],
] as const;

function trapsIn(command: string): string[] {
  const bare = command
    .replace(/"[^"$]*"|'[^']*'/g, 'quoted')
    .replace(/(^| )#.*/, '')
    .trim();
  return TRAPS.filter(([trap]) => trap.test(bare)).map(([, remedy]) => remedy);
}

/** The lines of shell blocks, and the code in a sentence that is a command or sets an environment variable. */
function commandsIn(page: string): string[] {
  const blocks = [...page.matchAll(/^```(?:sh|bash|shell|console)\n([^]*?)^```/gm)].flatMap(([, code]) =>
    code.split('\n'),
  );
  const spans = [...page.replace(/^```[^]*?^```/gm, '').matchAll(/`([^`]+)`/g)].map(([, code]) =>
    code.replace(/\s+/g, ' '),
  );
  return [...blocks, ...spans.filter((code) => /^((hantei|npm|npx|node|git) |[A-Z][A-Z_]+=)/.test(code))];
}

const read = (path: string) => readFileSync(path, 'utf8');

/** The examples in a command's help, and what `hantei new` tells its user to run. */
const examplesIn = (source: string): string[] =>
  [...source.matchAll(/^ {2}((?:hantei|npm|npx) .*?)(?: {2}.*|`[,;)]*)?$/gm)].map(([, command]) => command);

const COMMANDS = [
  ...[...PAGES.map(({ path }) => path), 'template/README.md'].map((path) => [path, commandsIn(read(path))] as const),
  ...readdirSync('src/cli/commands').map((name) => [name, examplesIn(read(`src/cli/commands/${name}`))] as const),
].flatMap(([place, commands]) => commands.map((command) => ({ place, command, traps: trapsIn(command) })));

test('no command that users are shown has anything that PowerShell reads differently', () => {
  for (const place of ['README.md', 'docs/tutorial.md', 'template/README.md', 'run.ts'])
    expect(COMMANDS.map((found) => found.place)).toContain(place);
  expect(COMMANDS.filter(({ traps }) => traps.length > 0)).toEqual([]);
});

test.each([
  'npm run build -- --zip',
  'npm ci && npm start',
  'HANTEI_DEBUG=1 hantei run',
  'hantei pattern *.xml',
  'hantei pattern a.xml --at 30,60',
  'npm install @scope/name',
  'hantei run --json > run.json',
])('`%s` would be caught, in a block and in a sentence', (command) => {
  for (const page of [`\`\`\`sh\n${command}\n\`\`\`\n`, `Run \`${command}\`.`])
    expect(commandsIn(page).flatMap(trapsIn)).toHaveLength(1);
});

test('quotes and comments hide those traps', () => {
  expect(trapsIn('npm run bench "--" --at "30,60" "*.xml"   # first, this && that')).toEqual([]);
});
