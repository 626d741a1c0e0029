# Two builds of the same exports: `small` for the embed script, where each byte is paid by a
# reader, and `full` for Node and the checker, which is fast and adds the reader of move lists.

get_target_property(core_sources hanoi_core SOURCES)
set(core_without_reader ${core_sources})
list(FILTER core_without_reader EXCLUDE REGEX "/src/check/[^/]+$")

function(add_module name optimisation)
  add_executable(${name} ${ARGN})
  target_include_directories(${name} PRIVATE ../core/include)
  target_compile_features(${name} PRIVATE cxx_std_20)
  target_compile_definitions(${name} PRIVATE NDEBUG EMSCRIPTEN_HAS_UNBOUND_TYPE_NAMES=0)
  target_compile_options(${name} PRIVATE ${optimisation} -flto -fno-exceptions -fno-rtti)
  target_link_libraries(${name} PRIVATE embind)
  target_link_options(${name} PRIVATE
    ${optimisation} -flto -fno-exceptions -fno-rtti --no-entry -Wno-version-check
    -sMINIMAL_RUNTIME=1 -sMODULARIZE -sEXPORT_NAME=createModule -sENVIRONMENT=web
    -sWASM_BIGINT -sDYNAMIC_EXECUTION=0 -sFILESYSTEM=0 -sTEXTDECODER=2
    -sMALLOC=emmalloc -sALLOW_MEMORY_GROWTH -sABORTING_MALLOC=0)
  # Debian's Emscripten has neither of these, and makes a larger module.
  if(EMSCRIPTEN_VERSION VERSION_GREATER_EQUAL 4)
    target_link_options(${name} PRIVATE -sEMBIND_AOT --closure=1)
  endif()
endfunction()

# These stages of the reader run once, so the time to compile them in a browser outweighs their speed
# there. They are built for size, as `small` is.
set(runs_once ${core_sources})
list(FILTER runs_once INCLUDE REGEX
  "/src/check/(brief|candidates|claims|codes|columns|damage|pegs|records|roles|slips|waste)\\.cpp$")
list(REMOVE_ITEM core_sources ${runs_once})

set(engine_exports json.cpp puzzle.cpp recursion.cpp solution.cpp spec.cpp)
add_module(small -Oz ${core_without_reader} ${engine_exports})
add_module(full -O3 ${core_sources} ${engine_exports} blocks.cpp check.cpp position.cpp report.cpp)

add_library(inference OBJECT ${runs_once})
foreach(property INCLUDE_DIRECTORIES COMPILE_FEATURES COMPILE_DEFINITIONS COMPILE_OPTIONS)
  set_property(TARGET inference PROPERTY ${property} $<TARGET_PROPERTY:small,${property}>)
endforeach()
target_link_libraries(full PRIVATE inference)

set_target_properties(hanoi_core PROPERTIES EXCLUDE_FROM_ALL ON)

if(EMSCRIPTEN_VERSION VERSION_GREATER_EQUAL 4)
  target_sources(small PRIVATE trim/printf.cpp)
  target_compile_options(small PRIVATE -fno-c++-static-destructors -fno-threadsafe-statics)
  target_link_options(small PRIVATE -sMINIMAL_RUNTIME=2 -sMEMORY_GROWTH_GEOMETRIC_STEP=0)
  # As a library, so that it comes after embind's, which it overrides.
  set(library ${CMAKE_CURRENT_SOURCE_DIR}/trim/library.js)
  target_link_libraries(small PRIVATE "--js-library=\"${library}\"")
  set_target_properties(small PROPERTIES LINK_DEPENDS ${library})

  # A browser optimises a function whole, so a hot loop must stay out of its one large caller.
  target_link_options(full PRIVATE
    -sBINARYEN_EXTRA_PASSES=--one-caller-inline-max-function-size=20)
  # Parsing these is most of the time spent on each small file.
  target_precompile_headers(full PRIVATE <algorithm> <functional> <string> <variant> <vector>)
endif()

file(WRITE ${PROJECT_BINARY_DIR}/emscripten-version ${EMSCRIPTEN_VERSION})
