/** Small pieces of HTML that the report's sections share. */
import { escapeHtml } from '../../serve/page.ts';
import { headline, type Outcome } from '../outcome.ts';

export const section = (title: string, body: string, style = ''): string =>
  `<section class="${style}"><h2>${title}</h2>${body}</section>`;
export const note = (text: string | undefined): string => (text ? `<p class="note">${escapeHtml(text)}</p>` : '');
export const swatch = (colour: string, text: string): string => `<i style="background:var(--${colour})"></i>${text}`;
export const toggle = (id: string, label: string): string =>
  `<label><input type="checkbox" id="${id}" checked> ${label}</label>`;

/** Only a route that clears the game and meets its bosses gets the colour of a pass. */
export function colourOf(outcome: Outcome): string {
  const { verdict } = outcome.judgement;
  return `var(--${headline(outcome) === verdict ? verdict : 'unknown'})`;
}
