# Another project that uses the library: fetched from HANOI_SOURCE if that is set, else installed.
cmake_minimum_required(VERSION 3.21)
project(consumer LANGUAGES CXX)

if(HANOI_SOURCE)
  include(FetchContent)
  FetchContent_Declare(hanoi SOURCE_DIR ${HANOI_SOURCE})
  FetchContent_MakeAvailable(hanoi)
else()
  find_package(hanoi 1.0 REQUIRED)
endif()

add_executable(consumer ${MAIN})
set_target_properties(consumer PROPERTIES UNITY_BUILD OFF)
target_link_libraries(consumer PRIVATE hanoi::core)
