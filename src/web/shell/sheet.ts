/** How a page of the menus describes itself. */
import type { Hint } from '../hud/hints.ts';
import type { Control } from '../input/bindings.ts';
import type { Child } from '../screen/dom.ts';

/** One line of a menu. */
export interface Row {
  readonly label: string;
  /** A smaller line under the label. */
  readonly note?: string;
  readonly value?: Child;
  /** By default a row that can be adjusted goes to its next value. */
  readonly choose?: () => void;
  readonly adjust?: (step: -1 | 1) => void;
}

/** One screen of a menu, as it is now. */
export interface Sheet {
  /** Its class in the styles. */
  readonly name: string;
  readonly heading: string;
  readonly body?: Child;
  readonly rows: readonly Row[];
  readonly foot?: string;
  /** The row that is selected at first. */
  readonly first?: number;
  /** What "back" does on the first page; later ones return to the page before. */
  readonly back?: () => void;
  /** Takes all presses, for a body that is more than rows. */
  readonly press?: (action: Control) => void;
  /** What actions that have a key of their own, such as "restart", do on this page. */
  readonly shortcuts?: Partial<Record<Control, () => void>>;
  /** Hears a character key before the controls do, and returns true to keep it from them. */
  readonly type?: (key: TypedKey) => boolean;
  /** Whether to ignore a click on a row. */
  readonly ignoresClick?: () => boolean;
  /** It has a row of its own that goes back. */
  readonly ownBack?: boolean;
  readonly hints?: readonly Hint[];
  /** Called each time that it has been put on the screen. */
  readonly onShow?: () => void;
}

/** A key that writes a character. */
export interface TypedKey {
  /** What it is bound to. */
  readonly action: Control | undefined;
  readonly shifted: boolean;
  readonly repeat: boolean;
  /** The row that is selected. */
  readonly cursor: number;
}

/** It is called again after every change, so a page holds no copy of what it shows. */
export type Page = () => Sheet;
