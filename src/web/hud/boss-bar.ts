import type { Game } from '../../script/game.ts';
import type { Phase } from '../../sim/definition/kind.ts';
import { PARTS } from '../../sim/definition/parts.ts';
import { tickRateOf } from '../../sim/definition/tick-rate.ts';
import type { World } from '../../sim/world.ts';
import { el, onChange } from '../screen/dom.ts';
import type { Words } from '../words.ts';
import type { Overlay } from './hud-parts.ts';
import { atLeastLegible, BAR_STEPS } from './styles.ts';

const LATE_SECONDS = 10;

export const bossStyles = (): string => `
.boss{top:0;display:grid;grid-template-columns:1fr auto;gap:.15em .7em;align-items:center;padding:.5em .8em;animation:appear .4s}
.boss .bar{height:.32em;background:#0008;box-shadow:0 0 0 1px var(--line)}
.boss .bar i{display:block;height:100%;background:var(--danger);transform-origin:0}
.boss .timer{min-width:2ch;text-align:right;font:700 1.3em/1 var(--mono)}
.boss .timer.late{color:var(--danger)}
.boss .about{grid-column:1/3;display:flex;justify-content:space-between;gap:.7em;font-size:${atLeastLegible('.95em')}}
.boss span{display:block}
.boss .left{color:var(--danger);font-size:${atLeastLegible('.75em')};letter-spacing:.15em}
.boss :is(.phase,.worth){text-align:right}
.boss .worth{font-size:${atLeastLegible('.8em')}}
`;

/** A map's ceiling may be as bright as the bar and its words, so there they get a dark backing. */
export const overGroundStyles = (): string => `
.boss .bar{background:#000c;box-shadow:0 0 0 .14em #000c}
.boss :is(.timer,.about>div):not(:empty){align-self:start;border-radius:.3em;background:#0009;box-shadow:0 0 .25em .2em #0009}
`;

/** The boss's life, the phase's name, timer and bonus, and a mark for each phase to come. */
export class BossBar implements Overlay {
  private readonly life = el('i', '');
  private readonly timer = el('div', 'timer');
  private readonly left = el('span', 'left');
  private readonly name = el('span', 'phase');
  private readonly who = el('span', 'who');
  private readonly worth = el('span', 'worth');
  readonly element = el(
    'div',
    'boss',
    el('div', 'bar', this.life),
    this.timer,
    el('div', 'about', el('div', '', this.who, this.left), el('div', '', this.name, this.worth)),
  );

  private readonly showPhase = onChange((phase: Phase | undefined) => {
    this.element.hidden = !phase;
    this.name.textContent = phase ? this.words.phase(this.game, phase.name) : '';
  });
  private readonly showWho = onChange((kind: string) => (this.who.textContent = this.words.boss(this.game, kind)));
  private readonly showLeft = onChange((count: number) => (this.left.textContent = '◆'.repeat(count)));
  private readonly showLife = onChange((steps: number) => (this.life.style.transform = `scaleX(${steps / BAR_STEPS})`));
  private readonly showTimer = onChange((seconds: number) => {
    this.timer.textContent = seconds < Infinity ? String(seconds) : '';
    this.timer.classList.toggle('late', seconds <= LATE_SECONDS);
  });
  /** Negative once the bonus is lost. */
  private readonly showBonus = onChange((bonus: number) => {
    const { words } = this;
    this.worth.textContent = bonus > 0 ? `${words.say('bonus')} ${bonus}` : bonus < 0 ? words.say('noBonus') : '';
  });

  constructor(
    private readonly game: Game,
    private readonly words: Words,
  ) {
    this.showPhase(undefined);
  }

  update({ boss, definition, options }: World): void {
    this.showPhase(boss?.phase);
    if (!boss) return;
    const { life, timeout = Infinity, bonus = PARTS.phase.bonus.default } = boss.phase;
    const phases = boss.kind.definition.phases?.length ?? 1;
    this.showWho(boss.kind.name);
    this.showLeft(options.phase === undefined ? phases - 1 - boss.phaseIndex : 0);
    this.showLife(Math.ceil(Math.max(0, Math.min(1, boss.life / life)) * BAR_STEPS));
    this.showTimer(Math.max(0, Math.ceil((timeout - boss.phaseTick) / tickRateOf(definition))));
    this.showBonus(boss.bonus ? bonus : -bonus);
  }
}
