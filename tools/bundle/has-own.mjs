// esbuild puts this in place of `Object.hasOwn`, which Safari has only since 15.4.

/** @type {typeof Object.hasOwn} */
const hasOwn = (object, key) => Object.getOwnPropertyDescriptor(object, key) !== undefined;

export { hasOwn as "Object.hasOwn" };
