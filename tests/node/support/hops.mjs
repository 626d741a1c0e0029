/** A move as the byte that `replay` takes, by the manual's formula. */
export const pack = ({ from, to }) => 8 * "ABCDEFGH".indexOf(from) + "ABCDEFGH".indexOf(to);
