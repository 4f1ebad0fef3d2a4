/** Warnings on standard error, and `--warnings-as-errors`. */
import { Option } from 'commander';
import { HanteiError } from '../sim/base/errors.ts';
import { onWarning } from '../sim/base/warnings.ts';
import { printError } from './output.ts';

let refused = 0;

export function warningsOption(): Option {
  return new Option('--warnings-as-errors', 'exit with status 2, and write nothing, if there is a warning');
}

/** Prints each warning from now on. */
export function printWarnings(asErrors: boolean): void {
  onWarning(({ message }) => {
    printError(`warning: ${message}`);
    if (asErrors) refused++;
  });
}

/** Under `--warnings-as-errors`, throws if there was a warning. A command calls it before it writes or prints its result. */
export function stopIfWarned(): void {
  if (refused === 0) return;
  throw new HanteiError(`${refused} warning${refused === 1 ? '' : 's'}, and --warnings-as-errors is set`);
}
