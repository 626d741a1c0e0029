cmake_minimum_required(VERSION 3.21)
project(hanoi VERSION 1.0.0 DESCRIPTION "The Towers of Hanoi" LANGUAGES CXX)

option(HANOI_TESTS "Build the tests and the benchmark" ${PROJECT_IS_TOP_LEVEL})
option(HANOI_WERROR "Treat warnings as errors" OFF)
option(HANOI_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
option(HANOI_FUZZ "Build the libFuzzer target, under sanitizers (needs clang)" OFF)

if(PROJECT_IS_TOP_LEVEL)
  set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
  set(CMAKE_CXX_EXTENSIONS OFF)
  if(NOT CMAKE_BUILD_TYPE AND NOT EMSCRIPTEN)
    # Optimised, with assertions left on.
    add_compile_options(-O2)
  endif()
  add_compile_options(-Wall -Wextra -Wpedantic -Wshadow $<$<BOOL:${HANOI_WERROR}>:-Werror>)
endif()

if(HANOI_SANITIZE OR HANOI_FUZZ)
  add_compile_options(-O1 -g -fsanitize=address,undefined -fno-sanitize-recover=all)
  add_link_options(-fsanitize=address,undefined)
endif()
if(HANOI_FUZZ)
  add_compile_options(-fsanitize=fuzzer-no-link)
endif()

add_subdirectory(core)

if(EMSCRIPTEN AND PROJECT_IS_TOP_LEVEL)
  add_subdirectory(wasm)
elseif(HANOI_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
