cmake_minimum_required(VERSION 3.29)
if(SKBUILD)
  include(tools/cmake/Toolchain.cmake)
endif()
project(leeway VERSION 2.0.0 LANGUAGES C CXX)

set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

# Fused multiply-adds round differently, and wasm has none.
add_compile_options(-ffp-contract=off)
if(EMSCRIPTEN)
  # With atomics one set of objects serves both the tool, which has threads, and the page's modules,
  # which are linked without shared memory.
  add_compile_options(-fwasm-exceptions -msimd128 -matomics)
  add_link_options(-fwasm-exceptions -msimd128)
else()
  set(CMAKE_LINKER_TYPE LLD)
  # The tool and the Python module then share their objects, and calls within either stay direct.
  set(CMAKE_POSITION_INDEPENDENT_CODE ON)
  add_compile_options(-fvisibility=hidden)
  if(CMAKE_SYSTEM_PROCESSOR STREQUAL x86_64)
    # Rounding is then an instruction and not a call. Every processor since about 2010 has it.
    add_compile_options(-march=x86-64-v2)
  endif()
endif()

option(LEEWAY_SANITIZE "Build with the address and undefined-behaviour sanitizers" OFF)
option(LEEWAY_FUZZ "The same, with the fuzzers and the coverage that guides them" OFF)
if(LEEWAY_SANITIZE OR LEEWAY_FUZZ)
  add_compile_options(-O1 -gline-tables-only -D_GLIBCXX_ASSERTIONS -fno-sanitize-recover=all
    -fsanitize=address,undefined)
  add_link_options(-fsanitize=address,undefined)
endif()

include(tools/cmake/Dependencies.cmake)
include(tools/cmake/Targets.cmake)

# All that the front ends share. tests/layers.test.ts checks which folders may include which.
leeway_library(leeway FOLDERS core games io analysis repair labs engine wire/files wire/queries)
# The page's commands as JSON, which the tool does without.
leeway_library(commands FOLDERS wire/commands USES leeway)
leeway_embed_texts(legend_texts levels/legends/*)
leeway_embed_texts(profile_texts levels/physics/*)
leeway_embed_texts(level_texts levels/*.txt)
leeway_embed_texts(experiment_texts levels/experiments/*)
leeway_embed_texts(agent_texts levels/agents/*)
leeway_embed_texts(completion_scripts tools/completions/*)

if(EMSCRIPTEN)
  include(tools/cmake/Modules.cmake)
  include(tools/cmake/NodeTool.cmake)
else()
  leeway_library(tool FOLDERS cli USES leeway)
  add_executable(cli $<TARGET_OBJECTS:tool_small>)
  target_link_libraries(cli PRIVATE leeway)
  set_target_properties(cli PROPERTIES OUTPUT_NAME leeway)
  if(NOT LEEWAY_SANITIZE AND NOT LEEWAY_FUZZ)
    # The sanitizers cannot be linked statically.
    leeway_link_statically(cli)
  endif()
  include(tools/cmake/Install.cmake)

  add_subdirectory(tools/schema)
  if(SKBUILD)
    include(tools/cmake/Python.cmake)
  else()
    add_subdirectory(tests)
  endif()
endif()
