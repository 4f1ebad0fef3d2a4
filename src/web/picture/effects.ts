/** Turns events into particles, flashes and shakes. */
import type { Color } from '../../look/art.ts';
import type { Burst, Effect } from '../../look/effects.ts';
import type { Look } from '../../look/look.ts';
import { Reactions } from '../../look/reactions.ts';
import type { Pair } from '../../sim/definition/game.ts';
import type { GameEvent } from '../../sim/definition/events.ts';
import type { World } from '../../sim/world.ts';
import type { Clips } from './clip.ts';
import type { Costume } from './costume.ts';
import { DEFAULT_EFFECTS, EXPLOSION } from './default-effects.ts';
import { MOST_SHAKE, type Frame } from './frame.ts';
import { addInk, type Ink } from './inks.ts';
import { Particles, type Emitter } from './particles.ts';

interface Reaction {
  readonly emitters: readonly Emitter[];
  readonly flash: number | undefined;
  readonly shake: number;
  readonly fitsKind: boolean;
  /** The tick in which it last played, and the particles that it made then. */
  tick: number;
  spent: number;
}

/** Particles that one effect may make in a tick, so that a flood of one can't starve the others. */
const BUDGET = 300;
const FLASH_TICKS = 18;

export class Effects {
  private readonly particles = new Particles();
  private readonly reactions: Reactions<Reaction>;
  private readonly inks = new Map<Color, Ink>();
  private readonly costumes: Map<string, Costume>;
  private readonly white: Ink;
  private flash = 0;
  private flashLeft = 0;
  private shake = 0;

  constructor(
    look: Look,
    costumes: readonly Costume[],
    private readonly clips: Clips,
  ) {
    this.costumes = new Map(costumes.map((costume) => [costume.kind.name, costume]));
    this.white = this.ink('#fff');
    for (const { color } of costumes) this.ink(color);
    const tables = [look.effects, DEFAULT_EFFECTS].map((table = {}) =>
      Object.fromEntries(Object.entries(table).map(([on, effect]) => [on, effect && this.prepare(effect)])),
    );
    this.reactions = new Reactions(
      tables,
      costumes.map(({ kind }) => kind),
    );
  }

  observe({ events, definition }: World): void {
    this.particles.advance();
    this.flashLeft = Math.max(0, this.flashLeft - 1);
    this.shake = this.shake > 0.3 ? this.shake * 0.88 : 0;
    for (let i = 0; i < events.length; i++) {
      const reaction = this.reactions.find(events.at(i));
      if (reaction) this.start(reaction, events.at(i), definition.field);
    }
  }

  reset(): void {
    this.particles.clear();
    this.flashLeft = this.shake = 0;
  }

  draw(frame: Frame): void {
    const { quads, moment } = frame;
    this.particles.draw(frame);
    if (frame.settings.reducedFlashing) return;
    const time = this.particles.now + moment;
    if (this.shake > 0) {
      // Whole pixels keep the picture sharp while it shakes.
      quads.shakeX = Math.round(this.shake * Math.sin(time * 1.9));
      quads.shakeY = Math.round(this.shake * Math.cos(time * 2.6));
    }
    if (this.flashLeft === 0) return;
    quads.opacity = (this.flashLeft - moment) / FLASH_TICKS;
    frame.wash(this.flash);
  }

  private start(reaction: Reaction, event: GameEvent, field: Pair): void {
    const { particles } = this;
    if (reaction.tick !== particles.now) reaction.spent = 0;
    reaction.tick = particles.now;
    if (reaction.spent >= BUDGET) return;
    const costume = this.costumes.get(event.kind);
    const sprite = reaction.fitsKind ? costume?.kind.sprite : undefined;
    const breadth = sprite ? Math.sqrt((sprite.right - sprite.left) * (sprite.bottom - sprite.top)) : 32;
    particles.x = costume ? event.x + costume.centreX : field[0] / 2;
    particles.y = costume ? event.y + costume.centreY : field[1] / 2;
    particles.scale = Math.max(0.7, Math.min(3, Math.sqrt(breadth / 32)));
    for (let i = 0; i < reaction.emitters.length; i++) {
      particles.emit(reaction.emitters[i], costume ? this.ink(costume.color) : this.white);
      reaction.spent += reaction.emitters[i].count;
    }
    this.shake = Math.min(MOST_SHAKE, Math.max(this.shake, reaction.shake * particles.scale));
    if (reaction.flash === undefined) return;
    this.flash = reaction.flash;
    this.flashLeft = FLASH_TICKS;
  }

  /** The colour's cells, which are added to the page when it is first asked for. */
  private ink(color: Color): Ink {
    let ink = this.inks.get(color);
    if (!ink) this.inks.set(color, (ink = addInk(this.clips.page, color)));
    return ink;
  }

  private prepare(effect: Effect): Reaction {
    const { particles = [], flash, shake = 0 } = effect;
    return {
      emitters: particles.map((burst) => this.emitterOf(burst)),
      flash: flash ? this.ink(flash).flat : undefined,
      shake,
      fitsKind: effect === EXPLOSION,
      tick: 0,
      spent: 0,
    };
  }

  private emitterOf(burst: Burst): Emitter {
    const {
      shape = 'glow',
      color,
      count = 1,
      ticks = 24,
      direction = 0,
      arc = 360,
      radius = 0,
      inward = false,
    } = burst;
    const { speed = [0, 0], gravity = [0, 0], delay = [0, 0] } = burst;
    const clip = typeof shape === 'string' ? undefined : this.clips.add(shape, { shrinks: true });
    const form = typeof shape === 'string' ? shape : 'glow';
    const own = clip?.bounds.width ?? 8;
    const size = burst.size ?? [own, own];
    const ink = color ? this.ink(color) : undefined;
    return { form, clip, ink, count, size, ticks, speed, direction, arc, radius, inward, gravity, delay };
  }
}
