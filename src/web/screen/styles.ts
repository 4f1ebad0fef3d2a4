import { MARKER_INK, PLAYER_COLORS } from '../picture/markers.ts';

/** The colours and `--font` come from the game's theme; the lengths from the screen's fit. */
export const SCREEN_STYLES = `
.hantei{all:initial;position:absolute;inset:0;display:flex;flex-direction:column;overflow:hidden;outline:0;
  --line:color-mix(in srgb,var(--text) 16%,transparent);
  --mono:ui-monospace,"SF Mono",Menlo,Consolas,"DejaVu Sans Mono",monospace;
  background:var(--background);color:var(--text);font:var(--u,14px)/1.3 var(--font);font-variant-numeric:tabular-nums;
  direction:ltr;touch-action:none;user-select:none;-webkit-user-select:none;-webkit-tap-highlight-color:transparent}
.hantei[data-turn]{inset:50% auto auto 50%;width:100cqh;height:100cqw;translate:-50% -50%;rotate:90deg}
.hantei[data-turn="270"]{rotate:270deg}
.hantei[data-turn] :is(.body,.rows,.notice){touch-action:none!important}
.hantei[data-playing=aim]{cursor:crosshair}
.hantei :is(p,h1,h2,button,span,small,dt){unicode-bidi:plaintext}
.hantei *{box-sizing:border-box;margin:0}
.hantei [hidden]{display:none!important}
:where(.hantei) button{all:unset;box-sizing:border-box;cursor:pointer}
.hantei kbd{font:600 max(11px,.9em) var(--font);padding:0 .4em;border:1px solid var(--line);border-radius:.3em;color:var(--text)}
.hantei .p1{--player:${PLAYER_COLORS[0]}}
.hantei .p2{--player:${PLAYER_COLORS[1]}}
.hantei b.tag{display:inline-block;flex:none;padding:0 .4em;font:800 max(11px,.8em)/1.25 system-ui,sans-serif;letter-spacing:0;color:${MARKER_INK};background:var(--player)}
.tag.p1{border-radius:1em}
.seat{display:flex;flex-wrap:wrap;align-items:center;justify-content:center;gap:.3em .8em}
.hints kbd+kbd{margin-left:.3em}
.room{position:relative;flex:1;min-height:0;display:flex;align-items:center;justify-content:center;
  background:radial-gradient(closest-side,var(--panel) 30%,transparent 130%)}
[data-layout=stack] .room{flex-direction:column-reverse}
[data-layout=stack][data-device=touch] .room{justify-content:flex-end}
.field{position:relative;flex:none;width:var(--w);height:var(--h);overflow:hidden;box-shadow:0 0 0 1px var(--line)}
.field canvas{position:absolute;inset:0;width:100%!important;height:100%!important}
.footer{position:relative;z-index:4;flex:none;background:var(--background);font-size:12px;color:var(--muted)}
.hints{display:flex;flex-wrap:wrap;justify-content:center;gap:.3em 1.4em;min-height:30px;padding:7px 10px}
.notice{position:absolute;inset:0;z-index:2;display:flex;flex-direction:column;align-items:center;
  justify-content:center;justify-content:safe center;gap:1em;padding:1.5em;overflow:auto;text-align:center;
  background:color-mix(in srgb,var(--background) 66%,transparent);animation:appear .2s}
.notice h2{font-size:2.5em;font-weight:800;letter-spacing:.14em;text-indent:.14em;text-transform:uppercase}
.notice p{white-space:pre-wrap;overflow-wrap:anywhere;font-size:1.1em}
.notice progress{width:50%;accent-color:var(--accent)}
.notice[role=alert]{background:color-mix(in srgb,var(--background) 92%,transparent)}
.notice[role=alert] h2{font-size:1.4em;color:var(--danger)}
.notice[role=alert] p{font:1em/1.5 var(--mono);text-align:left;user-select:text;-webkit-user-select:text}
.choices{display:flex;flex-wrap:wrap;justify-content:center;gap:.6em}
.choices button{padding:.8em 1.2em;border:1px solid var(--line);border-radius:.3em;background:var(--panel)}
[data-device=touch] .choices button{display:grid;place-items:center;min-height:44px}
[data-short] .notice{gap:.6em;padding:.6em}
[data-short] .notice h2{font-size:1.6em}
.choices button:first-child,.choices button:hover{border-color:var(--accent)}
.toasts{position:absolute;z-index:5;top:1em;left:1em;right:1em;display:grid;gap:.4em;justify-items:center;
  pointer-events:none}
.toasts p{max-width:40em;font-size:max(13px,1em);padding:.6em 1em;border-left:3px solid var(--accent);background:var(--panel);
  box-shadow:0 0 0 1px var(--line);overflow-wrap:anywhere;white-space:pre-wrap;animation:appear .2s}
[data-buttons=left] .room{padding-left:var(--button-padding)}
[data-buttons=bottom] .room{padding-bottom:var(--button-padding)}
.touch{display:none;position:absolute;z-index:1;left:0;bottom:var(--footer);align-items:center;pointer-events:none}
[data-buttons=left] .touch{display:flex;flex-flow:column-reverse wrap;align-content:flex-start;top:0}
[data-buttons=left][data-layout=stack] .touch{top:4em}
[data-buttons=bottom] .touch{display:flex;flex-wrap:wrap-reverse;right:0;padding:0 10px}
.touch button{flex:none;width:var(--button);height:var(--button);margin:4px;display:grid;place-items:center;pointer-events:auto;
  border:2px solid var(--muted);border-radius:50%;font-size:12px;font-weight:700;opacity:.75;
  overflow:hidden;overflow-wrap:anywhere;text-align:center;line-height:1.05;
  background:color-mix(in srgb,var(--panel) 55%,transparent)}
.touch .long{font-size:calc(var(--button)/6 + 1px)}
.touch .held{border-color:var(--accent);color:var(--accent);opacity:1}
.touch .pause{width:48px;height:48px}
[data-buttons=left] .touch .pause{margin-bottom:auto}
[data-buttons=bottom] .touch .pause{margin-left:auto}
@keyframes appear{from{opacity:0}}
@media (prefers-reduced-motion){.hantei *{animation:none!important;transition:none!important}}
`;
