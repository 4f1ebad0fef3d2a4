/** A phone on its side, where a page's heading and body stand beside its rows. */
export const SIDEWAYS = '[data-short]:not([data-narrow])';
/** Six rows that a finger can hit would scroll or cover the title's picture, so on a phone they stand in two columns. */
const LONG_TITLE = ':is([data-short],[data-narrow])[data-device=touch] .title .card .rows:has(>:nth-child(6))';

export const shellStyles = (): string => `
.field.backdrop{position:absolute;left:0;top:0;width:var(--whole-w);height:var(--whole-h);box-shadow:none}
.menu{position:absolute;inset:0;z-index:3;display:flex;align-items:center;justify-content:center;padding:1em;
  font-size:max(15px,1.08em);background:color-mix(in srgb,var(--background) 62%,transparent);animation:appear .18s}
.card{display:flex;flex-direction:column;width:min(100%,26em);max-height:100%;padding:1.4em 1.3em 1.1em;
  background:color-mix(in srgb,var(--panel) 94%,transparent);border-top:2px solid var(--accent);
  box-shadow:0 0 0 1px var(--line),0 1.5em 4em #0009}
.card .about{display:flex;flex-direction:column;flex:none;min-width:0;min-height:0}
:is(.scores,.name) .about{flex:0 1 auto}
.scores .rows{flex:none}
.card :is(.body,.rows){position:relative;min-height:0;overflow:hidden auto;overscroll-behavior:contain;touch-action:pan-y;
  scrollbar-width:thin;scrollbar-color:var(--line) transparent}
.card :is(.body,.rows)::before,.card :is(.body,.rows)::after{position:sticky;z-index:1;display:block;height:22px;
  font-size:11px;line-height:22px;text-align:center;color:var(--accent);pointer-events:none}
.card .more-above::before{content:"▲";top:0;margin-bottom:-22px;background:linear-gradient(var(--panel) 35%,transparent)}
.card .more-below::after{content:"▼";bottom:0;margin-top:-22px;background:linear-gradient(transparent,var(--panel) 65%)}
.menu:is(.pause,.question,.difficulty) .card{width:min(100%,21em)}
.menu:is(.scores,.practice,.controls) .card{width:min(100%,32em)}
.card h2{margin:0 .65em .8em;font-size:1.25em;font-weight:700;letter-spacing:.2em;text-transform:uppercase}
.card .caption{margin:0 .85em 1.2em;color:var(--muted)}
.row{display:flex;align-items:center;border-inline-start:3px solid transparent;transition:background .1s}
.row button{padding:.5em .7em}
[data-device=touch] .row button{min-width:44px;min-height:44px;align-content:center}
.row .label{flex:1;letter-spacing:.04em}
.row small{display:block;font-size:.78em;color:var(--muted);letter-spacing:0}
.row .value{color:var(--muted);text-align:right;overflow-wrap:anywhere;max-width:62%}
.row .less+.value{min-width:5.2em;padding-inline:0;text-align:center;color:var(--text)}
.row :is(.less,.more){padding-inline:.9em;color:var(--muted)}
.row[aria-current]{border-color:var(--accent);
  background:linear-gradient(var(--onward,90deg),color-mix(in srgb,var(--accent) 24%,transparent),transparent)}
.row[aria-current] :is(.label,.less,.more){color:var(--accent)}
:where(.controls,.practice) .row button{padding-block:.36em}
.switches{display:flex;flex-wrap:wrap;justify-content:end;gap:.3em;font-size:.9em}
.switches .pad{border-radius:1em;color:var(--muted)}
.row .label:has(.tag){display:flex;align-items:center;gap:.6em}
.menu.pair .card{width:min(100%,30em)}
.pair .row button{padding-block:.36em}
.pair .row .less+.value{min-width:7.5em}
:is(.pair,.results:has(table)) .card .about{flex:0 1 auto}
.pair .rows{flex-shrink:4}
.results:has(table) .rows{flex:none}
.seats{display:grid;grid-template-columns:1fr 1fr;gap:1em;margin:0 .85em .7em;font-size:max(12px,.85em);color:var(--muted)}
.seats>div{display:flex;flex-wrap:wrap;align-content:start;align-items:center;gap:.35em .8em;padding-top:.5em;border-top:2px solid var(--player)}
.pair .card .caption{margin-bottom:.7em;font-size:max(11px,.78em)}
.results table{width:100%;margin-bottom:.6em;font:inherit;font-size:.9em;color:inherit;table-layout:fixed;text-align:center}
.results:has(table) .row button{padding-block:.3em}
.results:has(table) dl{margin-block:.5em;padding-block:.4em}
.results th{font-weight:400;color:var(--muted)}
.menu .foot{position:absolute;left:1em;right:1em;bottom:.9em;font-size:.78em;text-align:center;color:var(--muted)}
.menu.title{justify-content:start;padding:1em 8% 3em;animation-duration:.6s;
  background:linear-gradient(90deg,color-mix(in srgb,var(--background) 90%,transparent) 15%,transparent 55%),
  linear-gradient(0deg,var(--background),transparent 22%)}
.title .card{width:auto;max-width:100%;padding:1em 1.5em;background:none;border:0;box-shadow:none}
.title h2{margin:0 0 0 .12em;font-size:min(4.6em,36em/var(--letters));font-weight:800;line-height:1.1;letter-spacing:.13em;overflow-wrap:anywhere;
  text-shadow:0 0 .35em color-mix(in srgb,var(--accent) 45%,transparent)}
.title .caption{margin:.5em .8em 2em;font-size:1.05em;letter-spacing:.2em;color:var(--accent)}
.title .rows{width:14em;max-width:100%;font-size:1.2em}
.title .rows:has(>:nth-child(9)) button{padding-block:.34em}
.title .label{letter-spacing:.16em;text-transform:uppercase}
[data-narrow] .menu.title{justify-content:center;align-items:end;padding-inline:0;text-align:center;
  background:linear-gradient(transparent 15%,color-mix(in srgb,var(--background) 65%,transparent) 55%)}
[data-narrow] .title .card{padding-inline:1em}
[data-narrow] .title h2{font-size:min(3.1em,21em/var(--letters))}
[data-narrow] .title .rows{margin:auto}
.results h2,.results .total,.results .praise{text-align:center}
.results h2{margin-bottom:.3em}
.results .total{font:700 2.8em/1.2 var(--mono)}
.continued{margin-inline:.5em;padding:0 .3em;font:700 max(11px,.7em) var(--font);vertical-align:.1em;color:var(--danger);
  border:1px solid;border-radius:.3em}
.total .continued{font-size:max(11px,.32em);vertical-align:middle}
.results .praise{color:var(--accent);letter-spacing:.1em}
.results dl{display:flex;flex-wrap:wrap;justify-content:space-around;gap:.5em 1em;margin:1em 0 .8em;padding:.8em 0;
  text-align:center;border-block:1px solid var(--line)}
.results dt{font-size:max(11px,.68em);letter-spacing:.08em;text-transform:uppercase;color:var(--muted)}
.scores table{width:100%;margin-bottom:1em;border-collapse:collapse;font:inherit;color:inherit}
.scores td{padding:.36em .5em;border-bottom:1px solid var(--line);white-space:pre}
.scores td:nth-child(2){width:100%;max-width:0;overflow:hidden;text-overflow:ellipsis}
.scores td:nth-child(3){text-align:right;font-family:var(--mono)}
.scores td:is(:first-child,:nth-child(n+4)){font-size:.8em;text-align:right;color:var(--muted)}
.scores tr:first-child{color:var(--accent)}
.scores .ship{max-width:7em;overflow:hidden;text-overflow:ellipsis}
[data-narrow] .scores td:last-child{display:none}
.name input{width:100%;padding:.3em;font:700 1.7em var(--mono);text-align:center;color:var(--text);background:none;
  border:0;border-bottom:2px solid var(--accent);outline:0;user-select:text;-webkit-user-select:text}
.letters{display:grid;grid-template-columns:repeat(10,minmax(0,1fr));margin-top:1em}
.letters button{line-height:2.6;text-align:center;white-space:nowrap}
.letters .done{color:var(--accent);font-weight:700}
.letters :is([aria-current],button:hover){color:var(--background);background:var(--accent)}
[data-device=touch] .letters button{line-height:44px}
[data-narrow] .menu:not(.title){padding:.5em}
[data-narrow] .name .card{padding-inline:0}
[data-narrow] .name h2{margin-inline:1em}
[data-narrow] .letters{grid-template-columns:repeat(8,minmax(0,1fr))}
[data-short] .menu{padding-block:4px}
[data-short] .menu .card{padding-block:8px}
[data-short] .menu .row button{padding-block:.35em}
[data-short] .card h2{margin-bottom:.3em;font-size:1.1em}
[data-short] .title h2{font-size:min(2.6em,17em/var(--letters))}
[data-short] .title .caption{margin-bottom:.6em;letter-spacing:.08em}
[data-short] .title .rows{font-size:1.05em}
[data-short] .scores table{margin:0}
[data-short] .scores td{padding-block:.15em}
[data-short] .results .total{font-size:2.2em}
[data-short] .results dl{margin:.5em 0 0;padding:.5em 0 0;border-bottom:0}
[data-short] .name input{padding:0;font-size:1.4em;line-height:38px}
[data-short] .letters{margin-top:4px}
${SIDEWAYS} .menu .card{flex-direction:row;gap:1em;width:min(100%,42em);padding-inline:.8em}
${SIDEWAYS} .menu:is(.pause,.question,.difficulty) .card{width:min(100%,32em)}
${SIDEWAYS} .card .about{flex:0 1 11em;justify-content:center}
${SIDEWAYS} .card .rows{flex:1;align-content:safe center}
${SIDEWAYS} :is(.title,.results,.scores,.name,.question,.erase,.pair) .card .about{flex:1}
${SIDEWAYS} :is(.title,.results,.question,.erase) .card .rows{flex:0 0 14em}
${SIDEWAYS} .scores .card .rows{flex:0 0 12em}
${SIDEWAYS} .scores .row{flex-wrap:wrap}
${SIDEWAYS} .scores .label{flex-basis:100%}
${SIDEWAYS} .scores .value{flex:1}
${SIDEWAYS} .menu.title{justify-content:center;padding:0 3%;
  background:linear-gradient(90deg,color-mix(in srgb,var(--background) 55%,transparent) 35%,
  color-mix(in srgb,var(--background) 85%,transparent) 62%)}
${LONG_TITLE}{display:grid;flex-basis:auto;width:20em;grid-template-columns:1fr 1fr;font-size:1em}
${LONG_TITLE}::before,${LONG_TITLE}::after,${LONG_TITLE} .row:first-child:nth-last-child(odd){grid-column:1/3}
${LONG_TITLE} .label{letter-spacing:.06em}
${SIDEWAYS} .title .foot{right:45%;bottom:.4em}
${SIDEWAYS} .name .rows{display:none}
${SIDEWAYS} .name .card{padding-block:4px}
${SIDEWAYS} .name .about{position:relative}
${SIDEWAYS} .name h2{position:absolute;top:0;line-height:40px;font-size:1em}
${SIDEWAYS} .name input{display:block;width:50%;margin-left:auto}
`;
