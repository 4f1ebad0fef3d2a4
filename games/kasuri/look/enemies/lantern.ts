import type { Color, Figure } from 'hantei';
import { faded, GOLD, INK, mix, shaded } from '../palette.ts';
import { cut, line, outwards, sideways } from '../paper.ts';
import { rectangle, spread } from '../paths.ts';

/** A ribbed paper lantern with lacquered rims. `flame` is its brightness, from 0 to 1. */
export function paperLantern(across: number, down: number, paper: Color, flame: number): Figure[] {
  const [neck, rim] = [across * 0.55, down * 0.2];
  const bulge = across * 1.15;
  const belly = `M${-neck} ${-down}L${neck} ${-down}C${bulge} ${-down * 0.7} ${bulge} ${down * 0.7} ${neck} ${down}L${-neck} ${down}C${-bulge} ${down * 0.7} ${-bulge} ${-down * 0.7} ${-neck} ${-down}Z`;
  const ribs = spread(Math.round(4 + down / 4), -0.82, 0.82).map((part) => {
    const half = across * (1 - 0.36 * part * part);
    return `M${-half} ${part * down}Q0 ${part * down * 1.12 + 1} ${half} ${part * down}`;
  });
  const lacquer = sideways(-neck, neck, '#1c1830', '#4a4060', '#14102a', '#14102a');
  return [
    cut(
      belly,
      outwards([0, down * 0.1], down * 1.15, mix(paper, '#ffe6a0', 0.45 + 0.4 * flame), paper, shaded(paper, 0.45)),
    ),
    line(ribs.join(''), faded(INK, 0.3), 0.55),
    cut(
      rectangle(-neck, -down - rim, 2 * neck, rim + 0.5) + rectangle(-neck, down - 0.5, 2 * neck, rim + 0.5),
      lacquer,
    ),
    line(`M${-neck} ${-down}L${neck} ${-down}M${-neck} ${down}L${neck} ${down}`, GOLD, 0.5 + down / 50),
  ];
}
