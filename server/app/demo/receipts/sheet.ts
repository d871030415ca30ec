export const INKS = {
  paper: [255, 253, 248],
  black: [33, 33, 30],
  grey: [120, 116, 108],
  green: [15, 92, 62],
} as const;

export type Ink = keyof typeof INKS;

/** A page to print, measured in dots from its top. A letter is 7 × `size` dots high and takes 6 × `size` across. */
export interface Sheet {
  width: number;
  height: number;
  margin: number;
  bands: { top: number; height: number; ink: Ink }[];
  texts: { top: number; size: number; ink: Ink; text: string }[];
}
