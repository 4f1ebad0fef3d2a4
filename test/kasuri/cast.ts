import kasuri from '../../games/kasuri/index.ts';

export const DIFFICULTIES = kasuri.difficulties!.map(({ name }) => name);

export const PHASES = Object.values(kasuri.kinds).flatMap(({ phases = [] }) => phases.map(({ name }) => name));
