/** The key of an element's workings. The site's own scripts use it too, but it is not public. */
export const DRIVER: unique symbol = Symbol.for("hanoi-tower.driver");
