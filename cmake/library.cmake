# libpyslu, static and shared, with its CMake package and pkg-config file.
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

add_library(pyslu_c OBJECT csrc/c/pyslu.cc csrc/c/frames.cc)
target_include_directories(pyslu_c PRIVATE csrc)
set_source_files_properties(csrc/c/pyslu.cc PROPERTIES COMPILE_OPTIONS $<$<NOT:$<CONFIG:Debug>>:-Os>)
target_compile_definitions(pyslu_c PRIVATE PYSLU_VERSION="${PROJECT_VERSION}")

add_library(pyslu SHARED $<TARGET_OBJECTS:pyslu_c>)
add_library(pyslu_static STATIC $<TARGET_OBJECTS:pyslu_c>)
foreach(target pyslu pyslu_static)
  link_core(${target})
  set_target_properties(${target} PROPERTIES OUTPUT_NAME pyslu)
  target_include_directories(${target} INTERFACE $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/csrc/c>
                                                 $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
endforeach()
set_target_properties(pyslu PROPERTIES VERSION ${PROJECT_VERSION} SOVERSION 0)

# A C program that links the static library also needs the C++ run time.
set(cxx_runtime ${CMAKE_CXX_IMPLICIT_LINK_LIBRARIES})
list(REMOVE_ITEM cxx_runtime ${CMAKE_C_IMPLICIT_LINK_LIBRARIES})
target_link_libraries(pyslu_static INTERFACE ${cxx_runtime})
list(TRANSFORM cxx_runtime PREPEND -l)
list(JOIN cxx_runtime " " cxx_runtime)

# Hidden visibility alone would still export the standard library's templates.
if(APPLE)
  target_link_options(pyslu PRIVATE "LINKER:-dead_strip" "LINKER:-exported_symbol,_pyslu_*")
else()
  file(WRITE ${PROJECT_BINARY_DIR}/exports.map "{ global: pyslu_*; local: *; };\n")
  target_link_options(pyslu PRIVATE "LINKER:--gc-sections"
                      "LINKER:--version-script=${PROJECT_BINARY_DIR}/exports.map")
endif()

set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/pyslu)
install(TARGETS pyslu pyslu_static EXPORT pyslu)
install(FILES csrc/c/pyslu.h TYPE INCLUDE)
install(EXPORT pyslu NAMESPACE pyslu:: FILE pyslu-targets.cmake DESTINATION ${package_dir})
write_basic_package_version_file(pyslu-config-version.cmake COMPATIBILITY SameMinorVersion)
install(FILES cmake/pyslu-config.cmake ${PROJECT_BINARY_DIR}/pyslu-config-version.cmake
        DESTINATION ${package_dir})

# Relative to itself, so that the file is right under any prefix.
file(RELATIVE_PATH to_includes ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig ${CMAKE_INSTALL_FULL_INCLUDEDIR})
configure_file(cmake/pyslu.pc.in pyslu.pc @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/pyslu.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)

option(PYSLU_TESTS "Build the native tests" OFF)
option(PYSLU_FUZZERS "Build the libFuzzer targets; needs Clang" OFF)
if(PYSLU_TESTS OR PYSLU_FUZZERS)
  enable_testing()
  add_subdirectory(tests/native)
endif()
