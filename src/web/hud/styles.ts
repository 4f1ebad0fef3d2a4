import { BAR_HEIGHT_FOR_TWO } from '../screen/fit.ts';

/** A bar's length is rounded to one of this many, so that a change too small to see costs no string. */
export const BAR_STEPS = 1000;

/** No text is smaller than this, however small the screen. */
export const atLeastLegible = (size: string): string => `max(11px,${size})`;

/** For a bar that is too narrow for its figures: each goes beside its label, and they run on in lines. */
export const inLines = (hud: string): string => `
.hantei[data-layout=stack] ${hud} dl{flex-wrap:wrap;align-content:center;justify-content:center;gap:3px 1em}
.hantei[data-layout=stack] ${hud} .stat{display:flex;align-items:baseline;gap:.3em}
.hantei[data-layout=stack] ${hud} :is(dt,dd){font-size:${atLeastLegible('.9em')};line-height:1.1}`;

export const HUD_STYLES = `
.hud{flex:none;display:flex;contain:strict;container-type:size}
.hud h1{font-size:${atLeastLegible('min(1.7em,14em/var(--letters))')};font-weight:800;line-height:1.1;letter-spacing:.12em;text-transform:uppercase;overflow-wrap:anywhere}
.hud h1 small{display:block;margin-top:.5em;white-space:pre-line;font-size:${atLeastLegible('var(--u)*.76')};font-weight:600;color:var(--accent)}
.stat dt{font-size:${atLeastLegible('.75em')};overflow:hidden;text-overflow:ellipsis;font-weight:600;letter-spacing:.14em;text-transform:uppercase;color:var(--muted);white-space:nowrap}
.stat dd{display:flex;align-items:center;font:600 1.3em/1.25 var(--mono)}
.stat [data-zeros]::before{content:attr(data-zeros);opacity:.22}
.stat i{flex:none;height:.62em;margin-left:.6em;transform:skewX(-20deg);width:calc(min(var(--n),8)*.85em - .15em);
  background:repeating-linear-gradient(90deg,var(--accent) 0 .6em,transparent .6em .85em)}
.stat.life i{--accent:var(--danger)}
.stat i.bar{flex:1;height:.25em;background:linear-gradient(90deg,var(--accent) calc(var(--n)*100%),var(--line) 0)}
.stat.time dd,.stat.fps dd{font-size:1em;color:var(--muted)}
[data-layout=side] .hud{flex-direction:column;gap:1.1em;width:15em;height:max(var(--h),min(100%,27em));padding:.6em .8em .4em 1.8em}
[data-layout=side] .hud h1{padding-bottom:.6em;border-bottom:2px solid var(--accent)}
[data-layout=side] .hud dl{flex:1;display:flex;flex-direction:column;gap:min(1.1em,var(--h)/45)}
[data-layout=side] .stat.score dd{font-size:1.9em}
[data-layout=side] .stat.time{margin:auto 0 -.8em}
[data-layout=side] :is(.stat.time,.stat.fps){display:flex;justify-content:space-between;align-items:baseline}
[data-layout=stack] .hud{width:max(var(--w),min(100%,36em));height:4em;padding:0 .7em}
[data-layout=stack] :is(.hud h1,.stat i:not(.bar)){display:none}
[data-layout=stack] .stat{position:relative}
[data-layout=stack] .stat i.bar{position:absolute;left:0;right:0;top:100%;width:auto;height:3px;margin:0}
[data-layout=stack] .stat.gauge{min-width:2em}
[data-layout=stack] .hud dl{flex:1;display:flex;align-items:center;justify-content:space-between;gap:.6em}
[data-layout=stack] .stat dt{font-size:${atLeastLegible('.66em')};letter-spacing:.04em;max-width:9em}
[data-layout=stack] .stat dd{font-size:1.1em}
[data-layout=stack] .stat.time dd{min-width:5ch}
[data-short][data-layout=side] .hud :is(dl,h1){gap:.2em;padding-bottom:.2em}
[data-short][data-layout=side] .stat.time{margin:0}
[data-short][data-layout=side] .stat:not(.score,.highScore){display:grid;grid-template-columns:minmax(4.4em,max-content) 1fr;gap:.3em;align-items:center}
[data-short][data-layout=side] .stat dt{letter-spacing:.04em}
[data-short][data-layout=side] .stat i{max-width:5em}
[data-narrow][data-layout=stack] .hud.full .highScore{display:none!important}
[data-narrow][data-layout=stack] .hud.full dl{gap:.3em}
[data-narrow][data-layout=stack] .hud.full dd{font-size:${atLeastLegible('.95em')}}
[data-narrow][data-layout=stack] .hud.full dt{letter-spacing:0;text-transform:none}
${inLines('.hud.crowded')}
@container (max-width:330px){${inLines('.hud.full')}}
@container (max-height:300px){[data-layout=side] .hud.full h1{display:none}}
[data-short][data-layout=side] .hud.crowded h1{display:none}
[data-short][data-layout=side] .hud.crowded :is(dd,.score dd){font-size:1em}
.boss,.banner{position:absolute;left:0;right:0;z-index:1;pointer-events:none;text-shadow:0 0 2px #000,0 0 2px #000,0 0 4px #000,0 0 6px #000,0 0 10px #000}
.banner{top:46%;text-align:center;animation:appear .5s}
.banner b{display:block;font-size:${atLeastLegible('.95em')};letter-spacing:.3em;text-transform:uppercase;color:var(--accent)}
.banner span{font-size:${atLeastLegible('min(1.9em,var(--w)/14)')};font-weight:300;letter-spacing:.08em}
.banner small{display:block;font-size:${atLeastLegible('.95em')};opacity:.85}
`;

const SIDE = '.hantei[data-layout=side] .hud.two';
const STACK = '.hantei[data-layout=stack] .hud.two';

/** What both share comes first. Beside the field the players' panels follow one another, and above it they stand abreast. */
export const TWO_PLAYER_STYLES = `
.player.out>:not(.who){opacity:.35}
${SIDE}{gap:min(.9em,var(--h)/50);height:max(var(--h),min(100%,34em))}
${SIDE} dl{flex:none;gap:min(.3em,var(--h)/250)}
${SIDE} .stat:not(.score){display:grid;grid-template-columns:minmax(4.4em,max-content) 1fr;gap:.5em;align-items:center;margin:0}
${SIDE} .stat:not(.score,.own-cells) dd{font-size:1.05em}
${SIDE} .stat:not(.score) dt{letter-spacing:.04em}
${SIDE} i:not(.bar){max-width:5.4em}
${SIDE} .player .stat.who{display:flex;padding-bottom:.2em;border-bottom:2px solid var(--player)}
.hantei .hud.two .stat.who dt{flex:1;max-width:none;color:var(--player)}
@container (max-height:440px){${SIDE} h1{display:none}${SIDE} .score dd{font-size:1.3em}}
${STACK}{display:grid;grid-template:auto 1fr/1fr 1fr;gap:0 .9em;height:${BAR_HEIGHT_FOR_TWO}em;padding-block:2px}
${inLines('.hud.two')}
${STACK} dl{grid-column:1/3;min-width:0}
${STACK} dt{letter-spacing:0;text-transform:none}
${STACK} dl.player{grid-column:auto;align-content:start;justify-content:space-between;gap:2px .5em}
${STACK} .stat.who{flex:0 0 100%;min-width:0;align-items:center;padding-bottom:1px;border-bottom:1px solid var(--player)}
`;
