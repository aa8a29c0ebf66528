find_library(rapidcheck_library rapidcheck HINTS $ENV{LEEWAY_TOOLS}/toolchain/lib REQUIRED)
find_package(benchmark REQUIRED HINTS $ENV{LEEWAY_TOOLS}/toolchain)

add_library(test_support STATIC support/fixtures.cpp support/reference_physics.cpp
  support/simple_a_star.cpp support/vault_game.cpp)
target_include_directories(test_support PUBLIC .)
target_include_directories(test_support SYSTEM PUBLIC $ENV{LEEWAY_TOOLS}/toolchain/include)
target_compile_definitions(test_support PRIVATE LEEWAY_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(test_support PUBLIC commands)

add_library(test_options INTERFACE)
target_link_libraries(test_options INTERFACE common)
target_include_directories(test_options INTERFACE .)
target_include_directories(test_options SYSTEM INTERFACE $ENV{LEEWAY_TOOLS}/toolchain/include)
# Tests take far longer to optimise than to run, and RapidCheck uses std::aligned_storage.
target_compile_options(test_options INTERFACE -O1 -Wno-deprecated-declarations)
leeway_precompile(test_headers <algorithm> <cmath> <filesystem> <map> <ranges> <set> <variant>
  <ankerl/unordered_dense.h> <boost/pfr/core.hpp> <doctest/doctest.h> <fmt/format.h>
  <nlohmann/json.hpp> <rapidcheck.h> ${common_headers} <support/checks.hpp> <support/fixtures.hpp>
  <support/generators.hpp>)
target_link_libraries(test_headers PRIVATE test_options)

file(GLOB_RECURSE test_sources CONFIGURE_DEPENDS *_test.cpp)
add_executable(leeway_tests support/main.cpp support/generators.cpp ${test_sources})
target_sources(leeway_tests PRIVATE ${PROJECT_SOURCE_DIR}/src/cli/system/ordered_pool.cpp)
target_link_libraries(leeway_tests PRIVATE test_support test_options ${rapidcheck_library})
target_precompile_headers(leeway_tests REUSE_FROM test_headers)
# CMake would give a program -fPIE, which its precompiled header was not built with.
set_target_properties(leeway_tests PROPERTIES POSITION_INDEPENDENT_CODE OFF)
target_compile_options(leeway_tests PRIVATE -fPIC)
leeway_compile_in_groups(leeway_tests 6)
set_source_files_properties(support/main.cpp PROPERTIES
  SKIP_PRECOMPILE_HEADERS ON SKIP_UNITY_BUILD_INCLUSION ON)

file(GLOB bench_sources CONFIGURE_DEPENDS bench/*.cpp)
add_executable(leeway_bench ${bench_sources})
target_link_libraries(leeway_bench PRIVATE test_support benchmark::benchmark)

# The ordinary build only compiles the fuzzer's code, which keeps it linted and up to date.
add_library(fuzzer_code OBJECT fuzz/readers_fuzzer.cpp)
target_link_libraries(fuzzer_code PUBLIC test_support)

if(LEEWAY_FUZZ)
  add_executable(fuzzer)
  target_link_libraries(fuzzer PRIVATE fuzzer_code)
  target_link_options(fuzzer PRIVATE -fsanitize=fuzzer)
endif()
