import { el, fill, onChange } from '../../web/screen/dom.ts';
import { faultOf } from '../live/faults.ts';
import type { Session } from '../live/session.ts';
import type { Fault } from '../protocol.ts';
import type { Take } from '../run/take.ts';
import { sourceView } from './source-view.ts';
import { pushButton } from './widgets.ts';

/** Over the game: why the last save can't be played, or else what goes wrong later in its run. */
export class FaultView {
  readonly element = Object.assign(el('div', 'st-fault'), { role: 'alert', hidden: true });
  private latest: Fault | Take['failure'];

  private readonly show = onChange((trouble: Fault | Take['failure']) => {
    this.latest = trouble;
    this.element.hidden = true;
    if (!trouble) return;
    const { deck } = this.session;
    if ('reason' in trouble) {
      this.write(trouble, deck ? 'This is the last good version. Save again to go on.' : 'Save again to go on.');
      return;
    }
    void faultOf(trouble.error).then((fault) => {
      const goThere = pushButton('Go to the last tick before the error', () => deck?.seek(trouble.tick), 'Go there');
      if (this.latest === trouble) this.write(fault, `The run stops at tick ${trouble.tick}.`, goThere);
    });
  });

  constructor(private readonly session: Session) {}

  update(): void {
    this.show(this.session.fault ?? this.session.deck?.take.failure);
  }

  private write({ reason, source }: Fault, note: string, action?: HTMLElement): void {
    const hide = pushButton('Hide this until the next save', () => (this.element.hidden = true), 'Hide');
    fill(
      this.element,
      el('h2', '', reason),
      source !== undefined && sourceView('', source),
      el('div', 'st-row', el('span', 'st-note', note), action, this.session.deck && hide),
    );
    this.element.hidden = false;
  }
}
