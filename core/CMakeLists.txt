include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS src/*.cpp)
add_library(hanoi_core STATIC ${sources})
add_library(hanoi::core ALIAS hanoi_core)
set_target_properties(hanoi_core PROPERTIES EXPORT_NAME core)
target_compile_features(hanoi_core PUBLIC cxx_std_20)
target_compile_options(hanoi_core PRIVATE -fno-exceptions)
target_include_directories(hanoi_core PUBLIC
  $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>
  $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)

set(config_dir ${CMAKE_INSTALL_LIBDIR}/cmake/hanoi)
write_basic_package_version_file(hanoi-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(TARGETS hanoi_core EXPORT hanoi)
install(DIRECTORY include/ TYPE INCLUDE)
install(EXPORT hanoi NAMESPACE hanoi:: FILE hanoi-config.cmake DESTINATION ${config_dir})
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/hanoi-config-version.cmake DESTINATION ${config_dir})
