import { readdirSync, readFileSync } from 'node:fs';
import { Command } from 'commander';
import { expect, test } from 'vitest';

const sections = readFileSync('docs/commands.md', 'utf8').split(/^## /m);
const shared = sections.find((section) => section.startsWith('How a run starts'))!;
const names = readdirSync('src/cli/commands').map((file) => file.replace('.ts', ''));

/** From the first column of its table. */
const optionsIn = (section: string) => (section.match(/^\| `--.*? \| /gm) ?? []).join().match(/--[\w-]+/g) ?? [];

test('the reference has a section for each command and no other', () => {
  expect(sections.flatMap((section) => /^`hantei (\w+)/.exec(section)?.[1] ?? []).sort()).toEqual(names);
});

test.each(names)('the reference gives the options and the JSON that `%s --help` does', async (name) => {
  const command = new Command(name);
  (await import(`../../src/cli/commands/${name}.ts`)).define(command);
  const section = sections.find((text) => text.startsWith(`\`hantei ${name}`))!;
  const listed = [...optionsIn(section), ...(shared.includes(`\`${name}\``) ? optionsIn(shared) : [])];
  expect(listed.sort()).toEqual(command.options.map(({ long }) => long).sort());
  const json = command.options.find(({ long }) => long === '--json')!;
  for (const shape of json.description.match(/{.*?}/g) ?? []) expect(section).toContain(shape);
});
