const NAMES = new Map([
  ['ArrowLeft', '←'],
  ['ArrowRight', '→'],
  ['ArrowUp', '↑'],
  ['ArrowDown', '↓'],
  ['Escape', 'Esc'],
]);

/** The standard gamepad's buttons, by index. */
const PAD_NAMES = 'A B X Y LB RB LT RT Back Start LS RS ↑ ↓ ← →'.split(' ');

/** What is printed on the key at each position. */
export type KeyboardLayout = Pick<ReadonlyMap<string, string>, 'get'>;

/** Only some browsers tell, and none in a frame from another site; then keys are named as on a US keyboard. */
export async function keyboardLayout(): Promise<KeyboardLayout | undefined> {
  const { keyboard } = navigator as { keyboard?: { getLayoutMap?(): Promise<KeyboardLayout> } };
  return keyboard?.getLayoutMap?.().catch(() => undefined);
}

export function keyName(code: string, layout?: KeyboardLayout): string {
  const pad = /^Pad(\d+)$/.exec(code);
  if (pad) return PAD_NAMES[Number(pad[1])] ?? `#${pad[1]}`;
  return NAMES.get(code) ?? layout?.get(code)?.toUpperCase() ?? code.replace(/^(Key|Digit)|(Left|Right)$/, '');
}
