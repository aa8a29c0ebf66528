find_library(rapidcheck_library rapidcheck HINTS $ENV{LEEWAY_TOOLS}/toolchain/lib REQUIRED)
find_package(benchmark REQUIRED HINTS $ENV{LEEWAY_TOOLS}/toolchain)

add_library(test_support STATIC support/fixtures.cpp support/reference_physics.cpp
  support/simple_a_star.cpp support/vault_game.cpp)
target_include_directories(test_support PUBLIC .)
target_include_directories(test_support SYSTEM PUBLIC $ENV{LEEWAY_TOOLS}/toolchain/include)
target_compile_definitions(test_support PRIVATE LEEWAY_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(test_support PUBLIC leeway)

file(GLOB_RECURSE test_sources CONFIGURE_DEPENDS *_test.cpp)
add_executable(leeway_tests support/main.cpp support/generators.cpp ${test_sources})
target_link_libraries(leeway_tests PRIVATE test_support ${rapidcheck_library})
# Tests take far longer to optimise than to run, and RapidCheck uses std::aligned_storage.
target_compile_options(leeway_tests PRIVATE -O1 -Wno-deprecated-declarations)
target_precompile_headers(leeway_tests PRIVATE <algorithm> <filesystem> <map> <ranges> <set>
  <ankerl/unordered_dense.h> <doctest/doctest.h> <fmt/format.h> <nlohmann/json.hpp> <rapidcheck.h>)
set_source_files_properties(support/main.cpp PROPERTIES SKIP_PRECOMPILE_HEADERS ON)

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
