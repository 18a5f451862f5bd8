cmake_minimum_required(VERSION 3.20)
project(pyslu VERSION 0.1.0 LANGUAGES C CXX)

option(PYSLU_WERROR "Treat warnings as errors" OFF)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_CXX_VISIBILITY_PRESET hidden)
set(CMAKE_VISIBILITY_INLINES_HIDDEN ON)
if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release)
endif()

# Without contraction, a compiler cannot change an answer by fusing operations as it sees fit.
add_compile_options(-Wall -Wextra -ffp-contract=off -ffunction-sections -fdata-sections
                    $<$<BOOL:${PYSLU_WERROR}>:-Werror>)

find_package(Threads REQUIRED)
find_package(nlohmann_json 3.9 QUIET)
if(SKBUILD)
  find_package(Python REQUIRED COMPONENTS Interpreter Development.Module)
endif()

file(GLOB_RECURSE core_sources CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR} csrc/*.cc)
list(FILTER core_sources EXCLUDE REGEX "^csrc/(kernels|python|c)/")
# What takes little of any parse's time is a unit of its own, which is compiled for size.
set(seldom
    turn/ dialogue/ letters/automaton letters/builder chart/rivals chart/patterns.cc
    chart/compounds text/respellings guard/exceptions user/places letters/ranges
    "templates/(form|handicaps|names|templates)" "model/(file|upgrade)" lexicon/lexicon
    "engine/(forms|turn|reply|explain|options|values|model)" guard/lessons cascade/examples)
list(JOIN seldom "|" seldom)
set(seldom "^csrc/(${seldom})")
set(small_sources ${core_sources})
list(FILTER small_sources INCLUDE REGEX ${seldom})
list(FILTER core_sources EXCLUDE REGEX ${seldom})
add_library(pyslu_small OBJECT ${small_sources})
target_compile_options(pyslu_small PRIVATE $<$<NOT:$<CONFIG:Debug>>:-Os>)
add_library(pyslu_core OBJECT ${core_sources} csrc/kernels/dispatch.cc)
# As one unit the core compiles sooner, and its stages are inlined into each other.
set_target_properties(pyslu_core pyslu_small PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
# In so large a unit, GCC's default budget runs out before the small hot functions are inlined.
target_compile_options(pyslu_core PRIVATE $<$<CXX_COMPILER_ID:GNU>:--param=inline-unit-growth=60>)
target_include_directories(pyslu_core PUBLIC csrc)
target_link_libraries(pyslu_core PUBLIC Threads::Threads)
target_link_libraries(pyslu_small PRIVATE pyslu_core)

if(nlohmann_json_FOUND)
  target_link_libraries(pyslu_core PUBLIC nlohmann_json::nlohmann_json)
elseif(SKBUILD)
  execute_process(
    COMMAND ${Python_EXECUTABLE} -c "import nlohmann_json as j; print(j.__path__[0], end='')"
    OUTPUT_VARIABLE json_package COMMAND_ERROR_IS_FATAL ANY)
  target_include_directories(pyslu_core SYSTEM PUBLIC ${json_package}/include)
else()
  message(FATAL_ERROR "pyslu needs the headers of nlohmann-json (Debian: nlohmann-json3-dev)")
endif()

# One kernel source, compiled once for each instruction set that the target may have.
set(core_objects $<TARGET_OBJECTS:pyslu_core> $<TARGET_OBJECTS:pyslu_small>)
macro(add_kernels isa)
  add_library(pyslu_${isa} OBJECT csrc/kernels/kernels.cc)
  target_include_directories(pyslu_${isa} PRIVATE csrc)
  target_compile_definitions(pyslu_${isa} PRIVATE PYSLU_ISA=${isa} PYSLU_ISA_${isa})
  target_compile_options(pyslu_${isa} PRIVATE ${ARGN})
  string(TOUPPER ${isa} upper)
  target_compile_definitions(pyslu_core PRIVATE PYSLU_HAS_${upper})
  list(APPEND core_objects $<TARGET_OBJECTS:pyslu_${isa}>)
endmacro()
add_kernels(baseline)
if(CMAKE_SYSTEM_PROCESSOR MATCHES "^(x86_64|AMD64|amd64)$")
  add_kernels(avx2 -mavx2 -mfma)
  add_kernels(avxvnni -mavx2 -mfma -mavxvnni)
  # GCC 12 warns about the undefined vectors in its own AVX-512 headers.
  add_kernels(avx512vnni -mavx512vnni -mavx512bw -mavx512vl -mavx512dq -mfma
              "$<$<CXX_COMPILER_ID:GNU>:-Wno-uninitialized;-Wno-maybe-uninitialized>")
elseif(CMAKE_SYSTEM_PROCESSOR MATCHES "^(aarch64|arm64)$")
  add_kernels(neon)
  add_kernels(dotprod -march=armv8.2-a+dotprod)
endif()

# Gives a target the whole core.
function(link_core target)
  target_sources(${target} PRIVATE ${core_objects})
  target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR}/csrc)
  target_link_libraries(${target} PRIVATE Threads::Threads)
endfunction()

if(SKBUILD)
  find_package(pybind11 CONFIG REQUIRED)
  file(GLOB binding_sources CONFIGURE_DEPENDS csrc/python/*.cc)
  pybind11_add_module(_core NO_EXTRAS ${binding_sources})
  link_core(_core)
  # Making a frame is some hundred calls into Python, and this saves each a jump.
  target_compile_options(_core PRIVATE $<$<PLATFORM_ID:Linux>:-fno-plt>)
  install(TARGETS _core DESTINATION pyslu)
else()
  include(cmake/library.cmake)
endif()
