cmake_minimum_required(VERSION 3.28)
project(leeway VERSION 1.0.0 LANGUAGES C CXX)

set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

# Fused multiply-adds round differently, and wasm has none.
add_compile_options(-ffp-contract=off)
if(EMSCRIPTEN)
  add_compile_options(-fwasm-exceptions -msimd128)
  add_link_options(-fwasm-exceptions -msimd128)
elseif(CMAKE_SYSTEM_PROCESSOR STREQUAL x86_64)
  # Rounding is then an instruction and not a call. Every processor since about 2010 has it.
  add_compile_options(-march=x86-64-v2)
endif()

option(LEEWAY_SANITIZE "Build with the address and undefined-behaviour sanitizers" OFF)
option(LEEWAY_FUZZ "The same, with the fuzzers and the coverage that guides them" OFF)
if(LEEWAY_SANITIZE OR LEEWAY_FUZZ)
  add_compile_options(-O1 -gline-tables-only -D_GLIBCXX_ASSERTIONS -fno-sanitize-recover=all
    -fsanitize=address,undefined)
  add_link_options(-fsanitize=address,undefined)
endif()
if(LEEWAY_FUZZ)
  # Only code that reads input guides the fuzzers. Searches would drown it in coverage of their own.
  file(GLOB readers CONFIGURE_DEPENDS src/base/*.cpp src/level/*.cpp src/packing/*.cpp
    src/formats/*.cpp src/maps/*.cpp src/api/*.cpp src/*/*_file.cpp src/*/*_json.cpp
    src/experiments/experiment.cpp src/experiments/run_rows.cpp)
  list(FILTER readers EXCLUDE REGEX "_jobs?\\.cpp$")
  set_source_files_properties(${readers} PROPERTIES COMPILE_OPTIONS -fsanitize=fuzzer-no-link)
endif()

include(tools/cmake/Dependencies.cmake)
include(tools/cmake/Targets.cmake)

# Each folder of src/ is a target, and may include only folders of a lower layer.
leeway_library(base LAYER 0 USES header_libraries)
leeway_library(level LAYER 1 USES base)
leeway_library(search LAYER 1 USES base)
leeway_library(packing LAYER 1 USES zlib zstd)
leeway_library(formats LAYER 2 USES level)
leeway_embed_texts(formats legend_texts levels/legends/*)
leeway_library(game LAYER 2 USES level)
leeway_embed_texts(game profile_texts levels/physics/*)
leeway_library(maps LAYER 3 USES formats packing pugixml)
leeway_library(design LAYER 3 USES game)
leeway_library(playback LAYER 3 USES game)
leeway_library(proof LAYER 3 USES game)
leeway_library(planning LAYER 4 USES proof search)
leeway_library(forgiving LAYER 5 USES planning playback)
leeway_library(audit LAYER 5 USES planning playback)
leeway_library(roaming LAYER 5 USES planning playback)
leeway_library(difficulty LAYER 6 USES forgiving)
leeway_library(runner LAYER 7 USES difficulty formats)
leeway_library(imitation LAYER 7 USES difficulty)
leeway_library(experiments LAYER 7 USES forgiving)
leeway_library(api LAYER 8 USES maps design audit roaming runner imitation experiments)
leeway_embed_texts(api level_texts levels/*.txt)
leeway_embed_texts(api experiment_texts levels/experiments/*)
target_compile_definitions(api PUBLIC LEEWAY_VERSION="${PROJECT_VERSION}")

if(EMSCRIPTEN)
  leeway_bound_library(worker LAYER 9 USES api)
  leeway_bound_library(view LAYER 9 USES formats playback imgui)
  leeway_embed_texts(view shaders shaders/*)
  target_link_options(view INTERFACE
    -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2 -sGL_ENABLE_GET_PROC_ADDRESS)

  # A first visit waits only for the starter, in which the view and the workers share their code.
  leeway_wasm_module(starter FOLDERS worker view ENVIRONMENT web,worker,node)
  leeway_wasm_module(engine FOLDERS worker ENVIRONMENT web,worker,node)
  leeway_wasm_module(inspecting_view FOLDERS view ENVIRONMENT web)
  include(tools/cmake/Size.cmake)
else()
  leeway_program(cli LAYER 9 OUTPUT leeway USES api)
  if(NOT LEEWAY_SANITIZE AND NOT LEEWAY_FUZZ)
    # The sanitizers cannot be linked statically.
    leeway_link_statically(cli)
  endif()
  include(tools/cmake/Install.cmake)

  add_subdirectory(tests)
endif()
