# Defines pyslu::pyslu, the shared library, and pyslu::pyslu_static.
include(CMakeFindDependencyMacro)
find_dependency(Threads)
include(${CMAKE_CURRENT_LIST_DIR}/pyslu-targets.cmake)
