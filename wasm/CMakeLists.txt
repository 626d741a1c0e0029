# Two modules: `small` for the embed script, where each byte is paid by a reader, and `full` for
# Node and the checker, which is fast and has the whole core.

function(compile_with name optimisation)
  target_include_directories(${name} PRIVATE ../core/include ../core/src)
  target_compile_features(${name} PRIVATE cxx_std_20)
  target_compile_definitions(${name} PRIVATE NDEBUG)
  target_compile_options(${name} PRIVATE
    ${optimisation} -fno-exceptions -fno-threadsafe-statics -fno-c++-static-destructors -Werror=switch)
  if(EMSCRIPTEN_VERSION VERSION_GREATER_EQUAL 4)
    # Parsing these is most of the time spent on each small file.
    target_precompile_headers(${name} PRIVATE <algorithm> <functional> <string> <variant> <vector>)
  endif()
endfunction()

function(add_module name optimisation)
  add_executable(${name} ${ARGN})
  compile_with(${name} "${optimisation}")
  # RTTI stays on, as embind would otherwise link printf to name types, which is larger.
  target_link_libraries(${name} PRIVATE embind)
  target_link_options(${name} PRIVATE
    ${optimisation} -flto -fno-exceptions --no-entry -Wno-version-check
    -sMINIMAL_RUNTIME=1 -sMODULARIZE -sEXPORT_NAME=createModule -sENVIRONMENT=web
    -sWASM_BIGINT -sDYNAMIC_EXECUTION=0 -sFILESYSTEM=0 -sTEXTDECODER=2
    -sMALLOC=emmalloc -sALLOW_MEMORY_GROWTH -sABORTING_MALLOC=0)
  # Debian's Emscripten has neither of these, and makes a larger module.
  if(EMSCRIPTEN_VERSION VERSION_GREATER_EQUAL 4)
    target_link_options(${name} PRIVATE -sEMBIND_AOT --closure=1 -sMINIMAL_RUNTIME=2)
  endif()
  # 6.0.2 makes memory a resizable buffer by default, which browsers' TextDecoder refuses.
  if(EMSCRIPTEN_VERSION VERSION_GREATER_EQUAL 6.0.2)
    target_link_options(${name} PRIVATE -sGROWABLE_ARRAYBUFFERS=0)
  endif()
endfunction()

get_target_property(engine hanoi_engine SOURCES)
get_target_property(checker hanoi_checker SOURCES)
get_target_property(grader hanoi_grader SOURCES)
list(APPEND engine carry.cpp hint.cpp json.cpp puzzle.cpp recursion.cpp solution.cpp spec.cpp)

add_module(small "-Oz;-flto" ${engine})
# More inlining, or -flto, makes functions that a browser takes longer to optimise than to run.
add_module(full "-O2;-finline-hint-functions"
  ${engine} ${checker} blocks.cpp check.cpp codes.cpp position.cpp report.cpp)
# The grader waits on the programs that it runs, so its size counts for more than its speed.
add_library(grading OBJECT ${grader} grade.cpp)
compile_with(grading -Oz)
# But for the reader of recordings, which sees every byte.
set_source_files_properties(../core/src/grader/recording/value.cpp PROPERTIES
  COMPILE_OPTIONS -O2 SKIP_PRECOMPILE_HEADERS ON)
target_link_libraries(full PRIVATE grading)

if(EMSCRIPTEN_VERSION VERSION_GREATER_EQUAL 4)
  # A browser optimises a function whole, so a hot loop must stay out of its one large caller.
  target_link_options(full PRIVATE
    -sBINARYEN_EXTRA_PASSES=--one-caller-inline-max-function-size=20)
  # As a library, so that it follows embind's own and takes its place.
  target_link_libraries(small PRIVATE --js-library=${CMAKE_CURRENT_SOURCE_DIR}/unused.js)
  set_property(TARGET small APPEND PROPERTY LINK_DEPENDS ${CMAKE_CURRENT_SOURCE_DIR}/unused.js)
endif()

file(WRITE ${PROJECT_BINARY_DIR}/emscripten-version ${EMSCRIPTEN_VERSION})
