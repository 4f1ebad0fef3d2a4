/** Which piece of music plays, and which is likely to follow it, so that it can be decoded in time. */
import type { Music } from '../../look/audio.ts';
import type { Look } from '../../look/look.ts';
import type { Game } from '../../script/game.ts';
import type { World } from '../../sim/world.ts';

export class Playlist {
  current: Music | undefined;
  next: Music | undefined;
  private readonly look: Look;
  /** For each stage, the music of the bosses that its commands spawn, in order. */
  private readonly bosses: Music[][];
  /** The stage that is being played, and the music of its bosses that have yet to come. */
  private stage = -1;
  private tick = 0;
  private toCome: Music[] = [];

  constructor({ look = {}, stages = [] }: Pick<Game, 'look' | 'stages'>) {
    this.look = look;
    this.bosses = stages.map(({ placed = [], commands }) =>
      [...placed, ...commands].flatMap((command) => look.bosses?.[(command as { kind: string }).kind]?.music ?? []),
    );
  }

  /** The first two files that a new player hears. */
  get firstFiles(): string[] {
    const { title, stages = [] } = this.look;
    const pieces = [title?.music, stages[0]?.music, this.bosses.at(0)?.at(0) ?? stages[1]?.music];
    return pieces.flatMap((music) => music?.file ?? []).slice(0, 2);
  }

  showTitle(): void {
    this.current = this.look.title?.music;
    this.next = this.look.stages?.[0]?.music;
  }

  follow({ boss, stage: { index }, tick, outcome }: World): void {
    const { title, stages, bosses } = this.look;
    if (index !== this.stage || tick < this.tick) this.toCome = [...(this.bosses[index] ?? [])];
    this.stage = index;
    this.tick = tick;
    const stageMusic = stages?.[index]?.music;
    const bossMusic = boss ? bosses?.[boss.kind.name]?.music : undefined;
    if (bossMusic && this.toCome.includes(bossMusic)) this.toCome = this.toCome.filter((music) => music !== bossMusic);
    const following = this.toCome.at(0) ?? (index + 1 < this.bosses.length ? stages?.[index + 1] : title)?.music;
    this.current = outcome === 'over' ? undefined : (bossMusic ?? stageMusic);
    // The stage's music comes back when its boss is gone. After a game over, most players start again.
    this.next = outcome === 'over' ? stages?.[0]?.music : ((bossMusic && stageMusic) ?? following);
  }
}
