// Finds the browsers that the tests drive.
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

/** The path of the first of these programs that is on PATH, else undefined. */
export function findProgram(names) {
  const folders = (process.env.PATH ?? '').split(delimiter).filter(Boolean);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(isProgram);
}

/** The path in CHROMIUM, else a browser on PATH, else the one that playwright-core installed, else undefined. */
export function findBrowser() {
  const chosen = process.env.CHROMIUM;
  if (chosen) {
    if (!isProgram(chosen)) throw new Error(`CHROMIUM is "${chosen}", which is not a program that can be run.`);
    return chosen;
  }
  return findProgram(NAMES) ?? [chromium.executablePath()].find(isProgram);
}

export const NO_BROWSER =
  'The browser tests need Chromium. Install it (apt-get install chromium, or npx playwright-core install chromium), ' +
  'or set CHROMIUM to the path of Chromium or Chrome.';
