import { openFile } from '../../open-file.ts';
import { withReplays } from '../../replay/lazy.ts';
import { el } from '../../screen/dom.ts';
import type { Summary } from '../../storage/formats.ts';
import { fileOf } from '../../storage/saves.ts';
import type { Page } from '../menu.ts';
import type { Shell } from '../shell.ts';
import { difficultyRows } from './difficulty-row.ts';

export const NO_NAME = '---';

/** How far a run got. */
function reachOf(shell: Shell, { cleared, stage }: Summary): string {
  const { words } = shell.cabinet;
  return cleared ? words.say('cleared') : `${words.say('stage')} ${stage + 1}`;
}

function dateOf(shell: Shell, { date }: Summary, timeStyle?: 'short'): string {
  return new Date(date).toLocaleString(shell.cabinet.words.language, { dateStyle: 'medium', timeStyle });
}

export function scoresPage(shell: Shell): Page {
  let { difficulty } = shell.settings;
  return () => {
    const lines = shell.saves.scores(difficulty).map((entry, i) => {
      const cells = [
        String(i + 1),
        entry.name || NO_NAME,
        String(entry.score),
        reachOf(shell, entry),
        dateOf(shell, entry),
      ];
      return el('tr', '', ...cells.map((cell) => el('td', '', cell)));
    });
    return {
      name: 'scores',
      heading: shell.say('highScores'),
      body: lines.length > 0 ? el('table', '', ...lines) : el('p', 'caption', shell.say('noScores')),
      rows: difficultyRows(shell, difficulty, (next) => (difficulty = next)),
    };
  };
}

export function replaysPage(shell: Shell): Page {
  const { cabinet, saves, game } = shell;
  const picker = Object.assign(el('input', ''), { type: 'file', accept: '.replay' });
  picker.onchange = () => {
    const file = picker.files?.item(0);
    picker.value = '';
    if (file) void openFile(cabinet, file);
  };
  return () => ({
    name: 'replays',
    heading: shell.say('replays'),
    body: saves.replays.length === 0 && el('p', 'caption', shell.say('noReplays')),
    rows: [
      ...saves.replays.map((kept) => ({
        label: [cabinet.words.difficulty(game, kept.difficulty).name, reachOf(shell, kept)].filter(Boolean).join(' · '),
        note: dateOf(shell, kept, 'short'),
        value: String(kept.score),
        choose: () =>
          void withReplays(cabinet, async ({ unpackReplay, watchReplay }) =>
            watchReplay(cabinet, await unpackReplay(fileOf(kept), dateOf(shell, kept, 'short'))),
          ),
      })),
      { label: shell.say('openFile'), choose: () => picker.click() },
    ],
  });
}
