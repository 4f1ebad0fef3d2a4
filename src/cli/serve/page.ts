/** The HTML around a game. */
import type { Game } from '../../script/game.ts';

/** A link to another game's page. */
export interface Link {
  readonly label: string;
  readonly href: string;
}

export const escapeHtml = (text: string): string => text.replace(/[&<>"']/g, (mark) => `&#${mark.charCodeAt(0)};`);

export const titleOf = ({ title, id }: Game): string => String(title ?? id ?? 'Hantei');

const STYLES = `html,body{height:100%;margin:0;overflow:hidden;overscroll-behavior:none}
body{display:flex;flex-direction:column;background:#080a14;color:#eef2ff;font:14px system-ui,sans-serif}
main{flex:1;min-height:0}
#too-old,noscript{position:fixed;top:35%;left:0;right:0;max-width:26em;margin:auto;padding:0 1.5em;font-size:18px;line-height:1.5;text-align:center}`;

export const TOO_OLD =
  'This game could not start, most likely because this browser is too old. It needs Safari 16.4, Chrome 111 or Firefox 113, or a later one.';

/**
 * A classic script that runs `code` only in a browser that has what the engine needs, and there takes away the page's
 * `TOO_OLD`. So the sentence also stays if the script cannot be parsed. It comes after the script in the page, and
 * therefore does not show while that loads.
 */
export function inNewBrowser(code: string): string {
  const needs =
    'document.adoptedStyleSheets && new CSSStyleSheet().replaceSync && Object.hasOwn && [].at && ResizeObserver';
  return `if ((() => { try { return ${needs}; } catch {} })()) {
addEventListener('DOMContentLoaded', () => document.getElementById('too-old')?.remove());
${code}
}`;
}

const LINK_STYLES = `nav{display:flex;justify-content:center;gap:2em;font-size:12px;line-height:28px;color:#949cbb}
nav a{color:#eef2ff;letter-spacing:.06em}`;

/** A page whose `<main>` fills the window. `scripts` is markup around `inNewBrowser`, and is not escaped. */
export function pageHtml(game: Game, scripts: string, links: readonly Link[] = []): string {
  const anchors = links.map(({ label, href }) => `<a href="${escapeHtml(href)}">Play ${escapeHtml(label)} →</a>`);
  const background = game.look?.theme?.background ?? '';
  const themed = /^#[\da-f]{3,8}$/i.test(background) ? `body{background:${background}}` : '';
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width,initial-scale=1">
<title>${escapeHtml(titleOf(game))}</title>
<link rel="icon" href="data:,">
<style>${STYLES}${themed}${links.length > 0 ? LINK_STYLES : ''}</style>
<body>
${links.length > 0 ? `<nav>${anchors.join('')}</nav>\n` : ''}<main><noscript>This game needs JavaScript.<style>#too-old{display:none}</style></noscript></main>
${scripts}
<p id="too-old">${TOO_OLD}</p>
</body>
</html>
`;
}
