/** `hantei new`: a small game to start from. */
import type { Command } from 'commander';
import { writeProject } from '../new/project.ts';
import { print, printJson } from '../output.ts';

function create(folder: string, flags: { readonly json?: boolean }): void {
  const files = writeProject(folder);
  if (flags.json) return printJson({ folder, files });
  print(`Made a game in ${folder}. In that folder:

  npm install      gives it a copy of the engine of its own, and TypeScript
  npm start        opens it in the studio; edit src/ and save
  npm test         plays it without a browser
  npm run build    writes it to dist/, ready to publish`);
}

export function define(command: Command): void {
  command
    .description('make a small TypeScript game to start from')
    .argument('<folder>', 'made if it is missing; its name becomes the title')
    .option('--json', 'print {folder, files}')
    .addHelpText(
      'after',
      `
No file is ever overwritten: if one is in the way, nothing is written.

Example:
  hantei new my-game`,
    )
    .action(create);
}
