find_package(Catch2 QUIET)
if(NOT Catch2_FOUND)
  message(FATAL_ERROR "The tests need Catch2 2.13 or 3. `./run test native` installs it, "
                      "and -DHANOI_TESTS=OFF builds the library alone.")
endif()

file(GLOB sources CONFIGURE_DEPENDS core/*.cpp)
add_executable(hanoi_tests ${sources})
target_link_libraries(hanoi_tests PRIVATE hanoi::core Catch2::Catch2WithMain)
add_test(NAME core COMMAND hanoi_tests)

add_executable(hanoi_bench EXCLUDE_FROM_ALL bench/native.cpp)
target_link_libraries(hanoi_bench PRIVATE hanoi::core)

if(HANOI_FUZZ)
  add_executable(hanoi_fuzz fuzz/fuzz.cpp)
  target_link_libraries(hanoi_fuzz PRIVATE hanoi::core)
  target_link_options(hanoi_fuzz PRIVATE -fsanitize=fuzzer)
endif()
