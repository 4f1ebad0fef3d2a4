/** npm run bench -- [--json] [--only WORKLOAD] [--bulletml FOLDER] [--gpu] */
import { parseArgs } from 'node:util';
import { animated, drawing, findGraphics, million, type Graphics } from './drawing/index.ts';
import type { Row } from './race.ts';
import { churn, drift, melee, scale, steered } from './workloads/bullets.ts';
import { coroutines } from './workloads/coroutines.ts';
import { firstPicture } from './workloads/first-picture.ts';
import { growth, growthWithPatterns } from './workloads/growth.ts';
import { curvedLasers, lasers, playerLaser } from './workloads/lasers.ts';
import { homing, piercing, tell } from './workloads/crowds.ts';
import { kasuri } from './workloads/kasuri.ts';
import { mapLength } from './workloads/map-length.ts';
import { rollback } from './workloads/rollback.ts';
import { scripted } from './workloads/scripted.ts';
import { stalls } from './workloads/stalls.ts';
import { cancel, snapshot } from './workloads/state.ts';
import { studio } from './workloads/studio.ts';
import { terrain, terrainOpen } from './workloads/terrain.ts';

function describe(row: Row, rows: readonly Row[]): string {
  const hantei = rows.find(
    ({ workload, n, game, contestant }) =>
      workload === row.workload && (game ? game === row.game : n === row.n) && /^(hantei|builders)$/.test(contestant),
  );
  const ratio = row.ms / (row.hanteiMs ?? hantei?.ms ?? NaN);
  const words =
    row.contestant === 'scripts'
      ? `${ratio.toPrecision(3)} times the builders' time`
      : `hantei is ${ratio.toPrecision(3)} times as fast`;
  const garbage = row.bytes === undefined ? '' : `   ${row.bytes.toFixed(1)} bytes a tick`;
  const sent = row.sent === undefined ? '' : `   ${(row.sent / row.n).toFixed(1)} bytes a bullet sent`;
  const allowed = row.allowedMs === undefined ? '' : `   where ${row.allowedMs.toFixed(1)} are allowed`;
  const details = Object.entries(row.details ?? {}).map(([name, value]) => `   ${name} ${+value.toFixed(2)}`);
  const game = row.game === undefined ? '' : `   ${row.game}`;
  const comparison = game + garbage + sent + allowed + details.join('') + (row === hantei ? '' : `   ${words}`);
  const columns = [row.workload.padEnd(16), String(row.n).padStart(8), '  ', row.contestant.padEnd(16)];
  return `${columns.join('')}${row.ms.toFixed(4).padStart(10)} ms${comparison}${row.hanteiMs ? ' in Chromium' : ''}`;
}

async function main(): Promise<void> {
  const { values } = parseArgs({
    options: {
      json: { type: 'boolean' },
      only: { type: 'string' },
      bulletml: { type: 'string' },
      gpu: { type: 'boolean' },
    },
  });
  const bulletml = values.bulletml ?? '../shared/bulletml';
  let found: Promise<Graphics> | undefined;
  const graphics = (): Promise<Graphics> => (found ??= findGraphics(values.gpu === true));
  const workloads = {
    kasuri,
    drift,
    churn,
    melee,
    steered: steered('steered'),
    'steered-turning': steered('steered-turning'),
    'steered-linear': steered('steered-linear'),
    'steered-fired': steered('steered-fired'),
    terrain,
    'terrain-open': terrainOpen,
    'map-length': mapLength,
    scripted: () => scripted(bulletml),
    coroutines,
    lasers,
    'lasers-curved': curvedLasers,
    'lasers-player': playerLaser,
    homing,
    piercing,
    tell,
    scale,
    growth,
    'growth-patterns': growthWithPatterns,
    snapshot,
    cancel,
    rollback,
    drawing: async () => drawing(await graphics()),
    animated: async () => animated(await graphics()),
    stalls: async () => stalls(await graphics()),
    'first-picture': async () => firstPicture(await graphics()),
    million: async () => million(await graphics()),
    studio,
  };
  const chosen = Object.entries(workloads).filter(([name]) => (values.only ?? name) === name);
  if (chosen.length === 0)
    throw new Error(`unknown workload "${values.only}"; known: ${Object.keys(workloads).join(', ')}`);
  if (values.gpu) console[values.json ? 'error' : 'log'](`renderer: ${(await graphics()).name}`);
  const all: Row[] = [];
  for (const [, workload] of chosen) {
    const rows = await workload();
    all.push(...rows);
    if (!values.json) console.log(`${rows.map((row) => describe(row, rows)).join('\n')}\n`);
  }
  if (values.json) console.log(JSON.stringify(all));
}

await main().catch((error: unknown) => {
  console.error(`bench: ${error instanceof Error ? error.message : String(error)}`);
  process.exit(2);
});
