// Finds the Chromium that the browser tests drive.
import { accessSync, constants } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome.exe'];

function isProgram(path) {
  try {
    accessSync(path, constants.X_OK);
    return true;
  } catch {
    return false;
  }
}

/** The path in CHROMIUM, else a browser on PATH, else the one that playwright-core installed, else undefined. */
export function findBrowser() {
  const chosen = process.env.CHROMIUM;
  if (chosen) {
    if (!isProgram(chosen)) throw new Error(`CHROMIUM is "${chosen}", which is not a program that can be run.`);
    return chosen;
  }
  const folders = (process.env.PATH ?? '').split(delimiter).filter(Boolean);
  const onPath = NAMES.flatMap((name) => folders.map((folder) => join(folder, name)));
  return [...onPath, chromium.executablePath()].find(isProgram);
}

export const NO_BROWSER =
  'The browser tests need Chromium. Install it (apt-get install chromium, or npx playwright-core install chromium), ' +
  'or set CHROMIUM to the path of Chromium or Chrome.';
