# shellcheck shell=bash
# The builds. Each has a folder in build/.

CORES=$(getconf _NPROCESSORS_ONLN)
export CMAKE_BUILD_PARALLEL_LEVEL=${CMAKE_BUILD_PARALLEL_LEVEL:-$CORES}

# A newer compiler's new warning should stop CI, but not someone who came to play.
CMAKE_OPTIONS=(--log-level=WARNING "-DHANOI_WERROR=${CI:+ON}" -DCMAKE_TARGET_MESSAGES=OFF)

# claim FOLDER TOOLCHAIN
# CMake cannot follow a moved checkout or a change of compiler, so those empty the folder.
claim() {
  local owner="$PWD $2"
  [[ $(cat "$1/.owner" 2>/dev/null) == "$owner" ]] && return
  rm -rf "$1"
  mkdir -p "$1"
  echo "$owner" >"$1/.owner"
}

# configure_native NAME OPTION...
configure_native() {
  claim "build/$1" "${CXX:-} ${Catch2_ROOT:-}"
  cmake -S . -B "build/$1" "${CMAKE_OPTIONS[@]}" "${@:2}"
}

# [target=TARGET] build_native NAME OPTION...
build_native() {
  say "Building build/$1"
  # Files that are compiled together share the work on templates, which is most of it.
  configure_native "$@" -DCMAKE_UNITY_BUILD=ON -DCMAKE_UNITY_BUILD_BATCH_SIZE=16
  cmake --build "build/$1" --target "${target:-all}"
}

build_wasm() {
  need_cmake
  need_emscripten
  say "Building build/wasm (minutes the first time, while Emscripten compiles its libraries)"
  claim build/wasm "$("${emscripten[@]}" sh -c 'command -v emcc && emcc -dumpversion')"
  "${emscripten[@]}" emcmake cmake -S . -B build/wasm "${CMAKE_OPTIONS[@]}"
  "${emscripten[@]}" cmake --build build/wasm
}

build_dist() {
  [[ -z ${dist_is_built:-} ]] || return 0
  need_node_modules
  build_wasm
  say "Writing dist/"
  node tools/bundle.mjs
  dist_is_built=yes
}
