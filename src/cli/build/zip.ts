/** A site as a zip for itch.io. */
import { zipSync } from 'fflate';
import { warn } from '../../sim/base/warnings.ts';
import { INLINED, type Site } from './site.ts';

/** Fixed, so that the same game gives the same zip. */
const ZIP_DATE = new Date(2000, 0);

const MB = 1e6;
/** What itch.io takes for a game that is played in the browser. The sizes are of the unpacked files. */
const ITCH = { files: 1000, bytes: 500 * MB, fileBytes: 200 * MB, pathLength: 240 };

const megabytes = (bytes: number): string => `${Math.ceil(bytes / MB)} MB`;

/** Why itch.io would refuse a zip of files that have these sizes. */
export function itchFaults(sizes: ReadonlyMap<string, number>): string[] {
  const faults: string[] = [];
  const total = [...sizes.values()].reduce((sum, size) => sum + size, 0);
  if (sizes.size > ITCH.files)
    faults.push(`itch.io takes ${ITCH.files} files at most, and this has ${sizes.size}; join images into sheets`);
  if (total > ITCH.bytes)
    faults.push(`itch.io takes ${megabytes(ITCH.bytes)} at most, and this unpacks to ${megabytes(total)}`);
  for (const [name, size] of sizes) {
    if (size > ITCH.fileBytes)
      faults.push(`itch.io takes no file over ${megabytes(ITCH.fileBytes)}, and ${name} is ${megabytes(size)}`);
    if (name.length > ITCH.pathLength)
      faults.push(`itch.io takes no path over ${ITCH.pathLength} characters, and ${name} has ${name.length}`);
  }
  return faults;
}

/** Going past a limit is only a warning about `path`, since the zip may be meant for another host. */
export function zipSite(site: Site, path: string): Uint8Array {
  // A page on a host fetches its files, and needs no second copy of them.
  const files = [...site].filter(([name]) => name !== INLINED);
  for (const fault of itchFaults(new Map(files.map(([name, bytes]) => [name, bytes.length])))) warn(fault, path);
  return zipSync(Object.fromEntries(files), { level: 9, mtime: ZIP_DATE });
}
