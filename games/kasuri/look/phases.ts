import type { Look } from 'hantei';

/** The names shown to players for the bosses' attacks. */
export const phases: Look['phases'] = {
  halo: { en: 'Halo of a Hundred Years', ja: '百年の火影' },
  sparklers: { en: 'Sparklers', ja: '線香花火' },
  ripples: { en: 'Ripples', ja: '水の綾' },
  scales: { en: 'Brocade Scales', ja: '錦の鱗' },
  waterfall: { en: 'Climbing the Falls', ja: '滝登り' },
  'dragon-gate': { en: 'The Dragon Gate', ja: '登竜門' },
  'feather-fan': { en: 'Feather Fan', ja: '羽団扇' },
  'maple-gale': { en: 'Maple Gale', ja: '紅葉おろし' },
  drumbeat: { en: 'Drumbeat', ja: '雷太鼓' },
  downpour: { en: 'Downpour', ja: '篠突く雨' },
  lightning: { en: 'Lightning', ja: '稲妻' },
  'eye-of-the-storm': { en: 'Eye of the Storm', ja: '嵐の目' },
  mochi: { en: 'Pounding Mochi', ja: '餅つき' },
  'full-moon': { en: 'Full Moon', ja: '十五夜' },
  'warp-and-weft': { en: 'Warp and Weft', ja: '経糸と緯糸' },
  'spinning-wheel': { en: 'Spinning Wheel', ja: '糸車' },
  'river-of-stars': { en: 'River of Stars', ja: '天の川' },
  kasuri: { en: 'Kasuri', ja: '星絣' },
  daybreak: { en: 'Daybreak', ja: '東雲' },
};
