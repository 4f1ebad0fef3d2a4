/** How long a seek in a ten-minute replay takes in Chromium: node bench/run.js bench/seek.ts */
import { inBrowser } from './in-browser.ts';

console.table(await inBrowser(new URL('seek-page.ts', import.meta.url)));
