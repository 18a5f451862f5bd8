set(models ${PROJECT_SOURCE_DIR}/tests/models)

if(PYSLU_TESTS)
  add_executable(kernels_test kernels_test.cc)
  link_core(kernels_test)
  add_test(NAME kernels COMMAND kernels_test)

  # Not every x86 machine has VNNI, so SIMDe stands in for it.
  find_path(SIMDE_INCLUDE simde/x86/avx512.h)
  if(SIMDE_INCLUDE AND TARGET pyslu_avx512vnni)
    add_executable(emulated_test kernels_test.cc)
    foreach(isa avxvnni avx512vnni)
      add_library(emulated_${isa} OBJECT ${PROJECT_SOURCE_DIR}/csrc/kernels/kernels.cc)
      target_compile_definitions(emulated_${isa} PRIVATE PYSLU_ISA=${isa} PYSLU_ISA_${isa})
      target_link_libraries(emulated_test PRIVATE emulated_${isa})
    endforeach()
    foreach(target emulated_test emulated_avxvnni emulated_avx512vnni)
      target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR}/csrc ${SIMDE_INCLUDE})
      target_compile_definitions(${target} PRIVATE PYSLU_EMULATED)
      target_compile_options(${target} PRIVATE -O1 -Wno-psabi)
    endforeach()
    add_test(NAME emulated_kernels COMMAND emulated_test)
  endif()

  add_executable(api_test api_test.c)
  target_link_libraries(api_test PRIVATE pyslu_static)
  add_test(NAME c_api COMMAND api_test ${PROJECT_SOURCE_DIR}/pyslu/demo.slu)

  add_executable(threads_test threads_test.cc)
  link_core(threads_test)
  add_test(NAME threads COMMAND threads_test ${PROJECT_SOURCE_DIR}/pyslu/demo.slu)

  add_executable(stages ${PROJECT_SOURCE_DIR}/bench/stages.cc)
  link_core(stages)

  add_executable(parse ${PROJECT_SOURCE_DIR}/examples/c/parse.c)
  target_link_libraries(parse PRIVATE pyslu_static)
endif()

# The core itself is instrumented through CMAKE_CXX_FLAGS: see .ci/fuzz.
if(PYSLU_FUZZERS)
  foreach(name loader tokenizer chart)
    add_executable(fuzz_${name} fuzz_${name}.cc)
    link_core(fuzz_${name})
    target_compile_definitions(fuzz_${name} PRIVATE PYSLU_MODELS="${models}/"
                                                    PYSLU_TRAINED="${PROJECT_BINARY_DIR}/")
    target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
  endforeach()
endif()
