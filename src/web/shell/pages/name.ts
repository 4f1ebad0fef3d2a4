import type { Control } from '../../input/bindings.ts';
import { button, el } from '../../screen/dom.ts';
import type { Shell } from '../shell.ts';

const LONGEST_NAME = 12;
const COLUMNS = 10;
/** With "delete" and "done" they fill four rows. */
const LETTERS = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789- '];
const MOVES: Partial<Record<Control, number>> = { left: -1, right: 1, up: -COLUMNS, down: COLUMNS };

/** Asks for a name: typed in any script, or picked letter by letter with a gamepad or a finger. */
export function askName(shell: Shell, onName: (name: string) => void): void {
  const { cabinet, menu } = shell;
  const field = Object.assign(el('input', ''), {
    value: shell.settings.name,
    maxLength: LONGEST_NAME,
    spellcheck: false,
  });
  field.ariaLabel = shell.say('name');

  const finish = (): void => {
    onName(field.value.trim());
    menu.pop();
  };
  const erase = (): void => void (field.value = [...field.value].slice(0, -1).join(''));
  const add = (letter: string) => (): void => {
    if (field.value.length < LONGEST_NAME) field.value += letter;
  };
  const keys = [
    ...LETTERS.map((letter) => button('', add(letter), letter === ' ' ? '␣' : letter)),
    Object.assign(button('', erase, '←'), { ariaLabel: shell.say('erase') }),
    button('done', finish, shell.say('done')),
  ];
  let cursor = 0;
  const move = (by: number): void => {
    cursor = (cursor + by + keys.length) % keys.length;
    keys.forEach((key, i) => (key.ariaCurrent = i === cursor ? 'true' : null));
  };
  const press = (action: Control): void => {
    cabinet.sound.blip('menu-move');
    if (action === 'fire') keys[cursor].click();
    else if (action === 'bomb') erase();
    else if (action === 'confirm' || action === 'pause') finish();
    else move(MOVES[action] ?? 0);
  };
  field.onkeydown = (event) => {
    // Once the field has left the page, the same key would go on to the menu behind it.
    event.stopPropagation();
    // The key that opened this page may still be down.
    if (event.repeat && event.key !== 'Backspace') event.preventDefault();
    else if (event.isComposing) return;
    else if (event.key === 'Enter') cabinet.guard(finish);
    else if (event.key === 'Escape') menu.pop();
  };

  const body = el('div', '', field, el('div', 'letters', ...keys));
  menu.push(() => ({ name: 'name', heading: shell.say('enterName'), body, rows: [], press }));
  if (cabinet.controls.device !== 'keyboard') {
    move(0);
    cabinet.hints.show([
      [shell.say('select'), 'fire'],
      [shell.say('erase'), 'bomb'],
      [shell.say('done'), 'pause'],
    ]);
    return;
  }
  cabinet.hints.show([[shell.say('done'), 'confirm']]);
  field.focus({ preventScroll: true });
  field.select();
}
