import { el } from '../../web/screen/dom.ts';
import type { Session } from '../live/session.ts';

function statusOf(
  { busy, playhead, fault, report, handled }: Session,
  connected: boolean,
): [state: string, text: string] {
  if (!connected) return ['lost', 'The server has stopped, so saves are not seen. Start hantei play again.'];
  if (busy) return ['busy', playhead ? 'Replaying…' : 'Loading…'];
  if (fault) return ['broken', `${fault.source ?? 'The game'} is broken`];
  if (!report || handled === 1) return ['ready', 'Watching for saves'];
  const [file = 'Replayed', ...others] = report.files;
  const what =
    report.files.length === 0 ? file : `${file}${others.length > 0 ? ` and ${others.length} more` : ''} replayed`;
  return ['ready', `${what} in ${report.milliseconds} ms`];
}

/** One line on what came of the last save. */
export class Status {
  readonly element = Object.assign(el('p', 'st-status'), { role: 'status' });
  connected = true;

  constructor(private readonly session: Session) {}

  update(): void {
    const [state, text] = statusOf(this.session, this.connected);
    const count = state === 'ready' ? this.session.warnings.all.length : 0;
    this.element.dataset.state = count > 0 ? 'warned' : state;
    const warned = count > 0 ? ` · ${count} warning${count === 1 ? '' : 's'}` : '';
    this.element.textContent = this.element.title = text + warned;
  }
}
