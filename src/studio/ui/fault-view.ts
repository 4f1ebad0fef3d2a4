import { el, fill, onChange } from '../../web/screen/dom.ts';
import { faultOf } from '../live/faults.ts';
import type { Session } from '../live/session.ts';
import type { Fault } from '../protocol.ts';
import type { SeekableRun } from '../run/seekable-run.ts';
import { sourceView } from './source-view.ts';
import { pushButton } from './widgets.ts';

/** Over the game: why the last save can't be played, or else what goes wrong later in its run. */
export class FaultView {
  readonly element = Object.assign(el('div', 'st-fault'), { role: 'alert', hidden: true });
  private latest: Fault | SeekableRun['failure'];

  private readonly show = onChange((problem: Fault | SeekableRun['failure']) => {
    this.latest = problem;
    this.element.hidden = true;
    if (!problem) return;
    const { playhead } = this.session;
    if ('reason' in problem) {
      this.write(problem, playhead ? 'This is the last good version. Save again to go on.' : 'Save again to go on.');
      return;
    }
    void faultOf(problem.error).then((fault) => {
      const goThere = pushButton(
        'Go to the last tick before the error',
        () => playhead?.seek(problem.tick),
        'Go there',
      );
      if (this.latest === problem) this.write(fault, `The run stops at tick ${problem.tick}.`, goThere);
    });
  });

  constructor(private readonly session: Session) {}

  update(): void {
    this.show(this.session.fault ?? this.session.playhead?.run.failure);
  }

  private write({ reason, source }: Fault, note: string, action?: HTMLElement): void {
    const hide = pushButton('Hide this until the next save', () => (this.element.hidden = true), 'Hide');
    fill(
      this.element,
      el('h2', '', reason),
      source !== undefined && sourceView('', source),
      el('div', 'st-row', el('span', 'st-note', note), action, this.session.playhead && hide),
    );
    this.element.hidden = false;
  }
}
