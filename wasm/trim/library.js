// Emscripten links these whether or not they are needed. Only strings, integers, booleans and
// value objects cross to JavaScript, and no timer is set, so empty ones save over 1 KB.
for (const name of [
  "_embind_register_bigint",
  "_embind_register_emval",
  "_embind_register_float",
  "_embind_register_memory_view",
  "_embind_register_std_wstring",
  "_setitimer_js",
]) {
  addToLibrary({ [name]: () => {}, [`${name}__deps`]: [] });
}
