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
main{flex:1;min-height:0}`;

const LINK_STYLES = `nav{display:flex;justify-content:center;gap:2em;font-size:12px;line-height:28px;color:#949cbb}
nav a{color:#eef2ff;letter-spacing:.06em}`;

/** A page whose `<main>` fills the window. `scripts` is markup, and is the only part that is not escaped. */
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
${links.length > 0 ? `<nav>${anchors.join('')}</nav>\n` : ''}<main><noscript>This game needs JavaScript.</noscript></main>
${scripts}
</body>
</html>
`;
}
