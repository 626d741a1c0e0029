include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

# add_part(TARGET FOLDER...) makes a target of the sources in those folders of src/.
function(add_part target)
  list(TRANSFORM ARGN REPLACE ".+" "src/\\0/*.cpp" OUTPUT_VARIABLE patterns)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${patterns})
  add_library(${target} OBJECT ${sources})
  target_compile_features(${target} PRIVATE cxx_std_20)
  target_compile_options(${target} PRIVATE -fno-exceptions -Werror=switch)
  target_include_directories(${target} PRIVATE include src)
endfunction()

add_part(hanoi_engine puzzle solve recursion exercise)
add_part(hanoi_checker checker)
add_part(hanoi_grader grader)

add_library(hanoi_core STATIC
  $<TARGET_OBJECTS:hanoi_engine> $<TARGET_OBJECTS:hanoi_checker> $<TARGET_OBJECTS:hanoi_grader>)
add_library(hanoi::core ALIAS hanoi_core)
set_target_properties(hanoi_core PROPERTIES EXPORT_NAME core)
target_compile_features(hanoi_core PUBLIC cxx_std_20)
target_include_directories(hanoi_core PUBLIC
  $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>
  $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)

set(config_dir ${CMAKE_INSTALL_LIBDIR}/cmake/hanoi)
write_basic_package_version_file(hanoi-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(TARGETS hanoi_core EXPORT hanoi)
install(DIRECTORY include/ TYPE INCLUDE)
install(EXPORT hanoi NAMESPACE hanoi:: FILE hanoi-config.cmake DESTINATION ${config_dir})
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/hanoi-config-version.cmake DESTINATION ${config_dir})
