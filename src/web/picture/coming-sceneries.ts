/** Guesses the order in which a run will show a look's sceneries. A wrong guess costs only time. */
import type { Scenery } from '../../look/effects.ts';
import type { Game } from '../../script/game.ts';

/** The sceneries of a stage's bosses, then those of bosses that no stage names, which a script or a hook may spawn. */
export function bossSceneries({ look, stages = [] }: Pick<Game, 'look' | 'stages'>, stage: number): Scenery[] {
  const bosses = new Map(Object.entries(look?.bosses ?? {}));
  const spawned = stages.map(({ placed = [], commands, map }) => [
    ...[...placed, ...commands].map((command) => (command as { kind?: string }).kind),
    ...(map?.objects ?? []).flatMap(({ type, name }) => [type, name]),
  ]);
  const unnamed = [...bosses.keys()].filter((kind) => !spawned.some((kinds) => kinds.includes(kind)));
  const sceneries = [...(spawned.at(stage) ?? []), ...unnamed].flatMap((kind = '') => {
    const { scenery, phases = {} } = bosses.get(kind) ?? {};
    return [scenery, ...Object.values(phases)];
  });
  return [...new Set(sceneries)].filter((scenery) => scenery !== undefined);
}
