# shellcheck shell=bash
# Format, warnings and types.

# cpp_sources FOLDER...
cpp_sources() { find "$@" -name '*.[ch]pp' -print0; }

format() {
  need_clang_format
  need_node_modules
  cpp_sources core wasm tests | xargs -0 clang-format-14 -i
  npx biome check --write --linter-enabled=false
}

tidy_native() {
  # The fuzz option only adds its target to the list of what to check.
  CXX=clang++ configure_native lint -DHANOI_FUZZ=ON &&
    find core tests -name '*.cpp' -not -path 'tests/package/*' -print0 |
    xargs -0 -n1 -P"$CORES" clang-tidy --quiet -p build/lint --extra-arg=-fno-caret-diagnostics
}

# Emscripten's C++ library is too new for most clang-tidys, so embind is read over the native one.
tidy_wasm() {
  local root
  root=$("${emscripten[@]}" em-config EMSCRIPTEN_ROOT) || return
  printf '%s\0' wasm/*.cpp | xargs -0 -I{} -P"$CORES" clang-tidy --quiet {} -- \
    -std=c++20 -Wall -Wextra -Wshadow -fno-caret-diagnostics -Icore/include \
    -idirafter "$root/system/include"
}

check_cpp_format() { cpp_sources core wasm tests | xargs -0 clang-format-14 --dry-run --Werror; }

# Runs every check, so that one run shows all there is to fix.
lint() {
  local failed=
  check() {
    say "$1"
    "${@:2}" || failed+=" $1"
  }
  need_catch2
  need_linters
  need_node_modules
  need_emscripten
  check clang-format check_cpp_format
  check Biome npx biome check --error-on-warnings
  check tsc npx tsc -p web --strict --noEmit
  check ShellCheck shellcheck --external-sources --check-sourced run .ci/run
  check actionlint actionlint .github/workflows/*.yml
  check clang-tidy tidy_native
  check clang-tidy/wasm tidy_wasm
  say "${failed:+Failed:}${failed:-Lint is clean}"
  [[ -z $failed ]]
}
