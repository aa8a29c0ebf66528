find_library(rapidcheck_library rapidcheck HINTS $ENV{LEEWAY_TOOLS}/toolchain/lib REQUIRED)
find_package(benchmark REQUIRED HINTS $ENV{LEEWAY_TOOLS}/toolchain)

add_library(test_support STATIC support/fixtures.cpp support/reference_physics.cpp
  support/simple_a_star.cpp)
target_include_directories(test_support PUBLIC .)
target_include_directories(test_support SYSTEM PUBLIC $ENV{LEEWAY_TOOLS}/toolchain/include)
target_compile_definitions(test_support PRIVATE LEEWAY_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_compile_options(test_support PUBLIC ${leeway_warnings})
target_link_libraries(test_support PUBLIC api)

file(GLOB test_sources CONFIGURE_DEPENDS */*_test.cpp)
add_executable(leeway_tests support/main.cpp support/generators.cpp ${test_sources})
target_link_libraries(leeway_tests PRIVATE test_support ${rapidcheck_library})
# Tests take far longer to optimise than to run, and RapidCheck uses std::aligned_storage.
target_compile_options(leeway_tests PRIVATE -O1 -Wno-deprecated-declarations)

file(GLOB bench_sources CONFIGURE_DEPENDS bench/*.cpp)
add_executable(leeway_bench ${bench_sources})
target_link_libraries(leeway_bench PRIVATE test_support benchmark::benchmark)

# The ordinary build only compiles the fuzzers' code, which keeps it linted and up to date.
add_library(fuzzer_code OBJECT fuzz/readers_fuzzer.cpp)
target_compile_definitions(fuzzer_code PRIVATE FUZZ_READER="replay")
target_link_libraries(fuzzer_code PRIVATE api)

if(LEEWAY_FUZZ)
  add_custom_target(fuzzers)
  foreach(reader text_level json_level tiled ldtk mapping legend replay profile scene experiment
      plays model)
    add_executable(fuzz_${reader} fuzz/readers_fuzzer.cpp)
    target_compile_definitions(fuzz_${reader} PRIVATE FUZZ_READER="${reader}")
    target_link_libraries(fuzz_${reader} PRIVATE api)
    target_link_options(fuzz_${reader} PRIVATE -fsanitize=fuzzer)
    add_dependencies(fuzzers fuzz_${reader})
  endforeach()
endif()
