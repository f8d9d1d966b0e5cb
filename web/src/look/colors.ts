// The colors that a player gives to marks, as in simple coloring.

import type { Cell } from "../engine/protocol";
import { isRecord } from "../store/checks";

/** Two pairs, as multi-coloring needs. Each has a shape of its own too. Blue is taken by the views. */
export const COLORS = ["green", "orange", "purple", "pink"] as const;
export type Color = (typeof COLORS)[number];

/** By cell and digit, such as `r2c1-8`. */
export type Colors = Record<string, Color>;

export const markName = (cell: Cell, digit: number): string => `${cell}-${digit}`;

export const areColors = (colors: unknown): colors is Colors =>
  isRecord(colors) && Object.values(colors).every((color) => COLORS.includes(color as Color));

/** Gives a mark a color, or takes it away if the mark has it already. */
export function toggled(colors: Colors, mark: string, color: Color): Colors {
  const { [mark]: old, ...others } = colors;
  return old === color ? others : { ...others, [mark]: color };
}
