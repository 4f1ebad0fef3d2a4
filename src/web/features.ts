/**
 * Parts of the page that many games never use. All are on, unless `hantei build` defines a flag as false because the
 * game has no use for that part. The bundler then drops the code that the flag guards.
 */
declare const HANTEI_SHELL: boolean | undefined;
declare const HANTEI_FILES: boolean | undefined;

/** The title screen and the other menus. */
export const WITH_SHELL = typeof HANTEI_SHELL === 'undefined' || HANTEI_SHELL;
/** Images, atlases and recorded sounds. */
export const WITH_FILES = typeof HANTEI_FILES === 'undefined' || HANTEI_FILES;
