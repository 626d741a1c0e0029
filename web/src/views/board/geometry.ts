// Where things stand on the canvas, in CSS pixels. A disk's point is the middle of it.

export interface Point {
  x: number;
  y: number;
}

export interface Geometry {
  width: number;
  height: number;
  column: number;
  /** The top of the base, and of the rods. */
  ground: number;
  rodTop: number;
  /** The height of a disk in hand. */
  hover: number;
  thickness: number;
  pegX(peg: number): number;
  diskWidth(disk: number): number;
  /** `level` 0 is the bottom of a stack. */
  place(peg: number, level: number): Point;
}

/** Under the base stand the pegs' names and badges, as board.css lays them out. */
const LABEL_HEIGHT = 52;

/** A disk's place on the colour ramp, from 0 to 1. */
export const shade = (disk: number, disks: number): number =>
  Math.max(disk - 1, 0) / Math.max(disks - 1, 1);

export function measure(width: number, height: number, pegs: number, disks: number): Geometry {
  const column = width / pegs;
  const ground = height - LABEL_HEIGHT;
  const headroom = disks > 12 ? 40 : 8;
  const thickness = Math.min((ground - headroom) / (disks + 2.2), column / 4 + 2, 46);
  const rodTop = ground - Math.max((disks + 0.7) * thickness, ground * 0.55);
  const widest = Math.min(column * 0.92, 300);
  const narrowest = widest * (disks > 8 ? 0.22 : 0.34);
  const pegX = (peg: number): number => (peg + 0.5) * column;
  return {
    width,
    height,
    column,
    ground,
    rodTop,
    hover: Math.max(rodTop - thickness / 2 - 8, thickness / 2 + 2),
    thickness,
    pegX,
    diskWidth: (disk) => narrowest + ((widest - narrowest) * (disk - 1)) / Math.max(disks - 1, 2),
    place: (peg, level) => ({ x: pegX(peg), y: ground - (level + 0.5) * thickness }),
  };
}
