// Emscripten links these whether or not they are needed. Only strings, integers, booleans and
// value objects cross to JavaScript, every type is bound, no export is overloaded and no timer is
// set, so empty ones save over 1 KB.
for (const name of [
  "$exposePublicSymbol",
  "$throwUnboundTypeError",
  "_embind_register_bigint",
  "_embind_register_emval",
  "_embind_register_float",
  "_embind_register_memory_view",
  "_embind_register_std_wstring",
  "_setitimer_js",
]) {
  addToLibrary({ [name]: () => {}, [`${name}__deps`]: [] });
}

addToLibrary({
  $replacePublicSymbol: (name, exported) => {
    Module[name] = exported;
  },
  $replacePublicSymbol__deps: [],
});

// The platform has an encoder. Embind passes each string's length, and needs no zero after it.
addToLibrary({
  $lengthBytesUTF8: (text) => new TextEncoder().encode(text).length,
  $stringToUTF8: (text, address) => HEAPU8.set(new TextEncoder().encode(text), address),
  $stringToUTF8__deps: [],
});
