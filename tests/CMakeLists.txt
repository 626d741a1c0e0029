find_package(Catch2 QUIET)
if(NOT Catch2_FOUND)
  message(FATAL_ERROR "The tests need Catch2 2.13 or 3. `./run test native` installs it, "
                      "and -DHANOI_TESTS=OFF builds the library alone.")
endif()

file(GLOB sources CONFIGURE_DEPENDS core/*.cpp)
add_executable(hanoi_tests ${sources})
target_link_libraries(hanoi_tests PRIVATE hanoi::core Catch2::Catch2WithMain)
target_compile_definitions(hanoi_tests PRIVATE HANOI_ROOT="${PROJECT_SOURCE_DIR}")
add_test(NAME core COMMAND hanoi_tests)

# A test compiles the guide's C++ example as it stands there.
set(guide ${PROJECT_SOURCE_DIR}/docs/checking.md)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${guide})
file(READ ${guide} page)
string(REGEX MATCH "```cpp\n([^`]*)```" example "${page}")
file(CONFIGURE OUTPUT checking_example.inc CONTENT "${CMAKE_MATCH_1}" @ONLY)
target_include_directories(hanoi_tests PRIVATE ${CMAKE_CURRENT_BINARY_DIR})

add_executable(hanoi_bench EXCLUDE_FROM_ALL bench/native.cpp)
target_link_libraries(hanoi_bench PRIVATE hanoi::core)

if(HANOI_FUZZ)
  add_custom_target(hanoi_fuzz)
  foreach(part checker recording grader)
    add_executable(hanoi_fuzz_${part} fuzz/${part}.cpp)
    target_link_libraries(hanoi_fuzz_${part} PRIVATE hanoi::core)
    target_link_options(hanoi_fuzz_${part} PRIVATE -fsanitize=fuzzer)
    target_include_directories(hanoi_fuzz_${part} PRIVATE ../core/src)
    add_dependencies(hanoi_fuzz hanoi_fuzz_${part})
  endforeach()
endif()
