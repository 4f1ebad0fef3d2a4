import type { Look } from 'hantei';
import { GOLD, PAPER, VERMILION } from './palette.ts';

export const look: Look = {
  title: { name: { en: 'Kasuri', ja: '掠り' } },
  theme: { background: '#080a1c', panel: '#10163a', text: PAPER, muted: '#97a3cf', accent: GOLD, danger: VERMILION },
};
