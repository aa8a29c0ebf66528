# How Leeway's own code is compiled.

add_library(common INTERFACE)
target_include_directories(common INTERFACE src)
target_include_directories(common SYSTEM INTERFACE ${PROJECT_BINARY_DIR}/generated)
target_link_libraries(common INTERFACE third_party)
# Partly filled designated initialisers are this project's way to name arguments.
target_compile_options(common INTERFACE -Wall -Wextra -Wpedantic -Wshadow -Werror
  -Wno-missing-designated-field-initializers -Wno-missing-field-initializers
  # ccache asks for this with precompiled headers.
  "SHELL:-Xclang -fno-pch-timestamp")
# In a header, so that a new version recompiles only the files that name it.
file(CONFIGURE OUTPUT generated/release.hpp @ONLY CONTENT [[
#pragma once
namespace leeway {
inline constexpr const char* release_version = "@PROJECT_VERSION@";
}
]])

# Files that read, check and word things are optimised for size, which also compiles sooner and
# keeps a first visit small. All others keep -O3.
set(small_folders "core/json|io|labs/experiments|engine|wire|cli|wasm")
set(small_files "decoding|error|parameter|mechanics|profile_file|units|unmodelled|guide|landmarks"
  "optimality|presets|search_parameters|search_settings|bindings|inspector|view"
  "agent_file|mario_rules|showing|symbols|arcs")
list(JOIN small_files | small_files)
set(small_pattern "/src/(${small_folders})/|/(${small_files})\\.cpp$")
set(fast_pattern "/(level_file|grid_finder|detection|dialect|solid_cover)\\.cpp$")

add_library(fast_options INTERFACE)
add_library(small_options INTERFACE)
if(CMAKE_BUILD_TYPE STREQUAL Release)
  target_compile_options(small_options INTERFACE $<IF:$<BOOL:${EMSCRIPTEN}>,-Oz,-Os>)
endif()
if(LEEWAY_SANITIZE)
  # Sanitized, they take twice as long to build if optimised, and the tests spend little time in them.
  target_compile_options(small_options INTERFACE -O0)
endif()
if(LEEWAY_FUZZ)
  # Only code that reads input guides the fuzzers. Searches would drown it in coverage of their own.
  target_compile_options(small_options INTERFACE -fsanitize=fuzzer-no-link)
endif()

# The target NAME, whose precompiled libraries' headers others can reuse.
file(CONFIGURE OUTPUT generated/empty.cpp CONTENT "")
function(leeway_precompile name)
  add_library(${name} OBJECT ${PROJECT_BINARY_DIR}/generated/empty.cpp)
  target_precompile_headers(${name} PRIVATE ${ARGN})
  # It holds this clone's paths, so ccache must neither share it nor go by its bytes. It goes by
  # the .sum file, and so still shares the objects.
  set_target_properties(${name} PROPERTIES CXX_COMPILER_LAUNCHER "env;CCACHE_DISABLE=1")
  file(READ $ENV{LEEWAY_TOOLS}/libs/.recipe libraries)
  file(READ $ENV{LEEWAY_TOOLS}/toolchain/.recipe toolchain)
  file(CONFIGURE OUTPUT CMakeFiles/${name}.dir/cmake_pch.hxx.pch.sum
    CONTENT "${ARGN}\n${libraries}${toolchain}")
endfunction()

# Nearly every file includes these. clang-tidy goes without them, and so finds a missing #include.
set(common_headers <analysis/planning/plan.hpp> <games/any_game.hpp> <io/text/level_file.hpp>)

# A precompiled header serves only one kind of optimisation, so there is one for each.
foreach(aim fast small)
  target_link_libraries(${aim}_options INTERFACE common)
  leeway_precompile(${aim}_headers <algorithm> <array> <cmath> <deque> <expected> <functional> <map>
    <memory> <numeric> <optional> <queue> <ranges> <set> <span> <stdexcept> <string> <variant>
    <vector> <ankerl/unordered_dense.h> <boost/pfr/core.hpp> <boost/pfr/core_name.hpp>
    <fmt/format.h> <magic_enum/magic_enum.hpp> <nlohmann/json_fwd.hpp> ${common_headers})
  target_link_libraries(${aim}_headers PRIVATE ${aim}_options)
endforeach()

# The object library NAME of some sources, optimised to be fast or small.
function(leeway_objects name aim)
  add_library(${name} OBJECT ${ARGN})
  target_link_libraries(${name} PUBLIC ${aim}_options)
  target_precompile_headers(${name} REUSE_FROM ${aim}_headers)
endfunction()

# Most of a file's time goes on headers and templates that its neighbours need too, so files are
# compiled in groups, each from one folder of src/ or tests/. Private names must differ within such
# a folder. A group is small enough that a change to one file is built within seconds.
function(leeway_compile_in_groups target group_size)
  set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP
    # So that ccache can share the objects between clones.
    UNITY_BUILD_RELOCATABLE ON)
  get_target_property(sources ${target} SOURCES)
  foreach(source IN LISTS sources)
    cmake_path(ABSOLUTE_PATH source)
    # Such a file compiles a hot loop for every game, which is enough work for one unit.
    file(STRINGS ${source} kernels REGEX "^#include .*(dispatch|_kernels)\\.hpp")
    if(kernels)
      continue()
    endif()
    cmake_path(RELATIVE_PATH source BASE_DIRECTORY ${PROJECT_SOURCE_DIR} OUTPUT_VARIABLE path)
    string(REGEX MATCH "^[a-z]+/[a-z]+" layer ${path})
    string(MAKE_C_IDENTIFIER ${layer} layer)
    list(LENGTH ${layer}_seen seen)
    list(APPEND ${layer}_seen ${source})
    math(EXPR group "${seen} / ${group_size}")
    set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${layer}_${group})
  endforeach()
endfunction()

# A static library of the sources in some folders of src/, but for those that pick a module's parts.
function(leeway_library name)
  cmake_parse_arguments(arg "" "" "FOLDERS;USES" ${ARGN})
  list(TRANSFORM arg_FOLDERS REPLACE ".+" "src/\\0/*.cpp" OUTPUT_VARIABLE patterns)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${patterns})
  list(FILTER sources EXCLUDE REGEX "_module\\.cpp$")
  add_library(${name} STATIC)
  target_link_libraries(${name} PUBLIC common ${arg_USES})
  set(fast_sources "")
  set(small_sources "")
  foreach(source IN LISTS sources)
    if(source MATCHES "${small_pattern}" AND NOT source MATCHES "${fast_pattern}")
      list(APPEND small_sources ${source})
    else()
      list(APPEND fast_sources ${source})
    endif()
  endforeach()
  foreach(aim fast small)
    if(${aim}_sources)
      leeway_objects(${name}_${aim} ${aim} ${${aim}_sources})
      target_link_libraries(${name}_${aim} PRIVATE ${arg_USES})
      leeway_compile_in_groups(${name}_${aim} 15)
      target_sources(${name} PRIVATE $<TARGET_OBJECTS:${name}_${aim}>)
    endif()
  endforeach()
  if(LEEWAY_FUZZ)
    list(FILTER fast_sources INCLUDE REGEX "/src/(io|core/base|core/level)/")
    set_source_files_properties(${fast_sources} PROPERTIES
      COMPILE_OPTIONS -fsanitize=fuzzer-no-link SKIP_PRECOMPILE_HEADERS ON)
  endif()
endfunction()

# The program then needs nothing but a Linux kernel.
function(leeway_link_statically target)
  # GCC's libraries refer to these weakly, which in a static link would leave them null.
  set(thread_functions cond_broadcast cond_destroy cond_signal cond_wait create detach getspecific
    join key_create key_delete mutex_lock mutex_unlock once rwlock_rdlock rwlock_unlock
    rwlock_wrlock setspecific)
  list(TRANSFORM thread_functions PREPEND LINKER:--undefined=pthread_)
  target_link_options(${target} PRIVATE -static ${thread_functions} LINKER:--undefined=sched_yield)
  # GCC's start-up code would read every function's unwinding record, though the linker has indexed
  # them. It skips that if these two are null.
  foreach(name __register_frame_info __deregister_frame_info)
    target_link_options(${target} PRIVATE LINKER:--wrap=${name} LINKER:--defsym=__wrap_${name}=0)
  endforeach()
endfunction()

# Writes NAME.hpp, with a text constant in the namespace NAME for each file that matches:
# shaders/tiles.frag becomes NAME::tiles_frag. NAME::all lists each as a pair of its stem and text.
function(leeway_embed_texts name pattern)
  file(GLOB files CONFIGURE_DEPENDS ${pattern})
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${files})
  set(constants "")
  set(entries "")
  foreach(file IN LISTS files)
    cmake_path(GET file FILENAME constant)
    cmake_path(GET file STEM stem)
    string(MAKE_C_IDENTIFIER ${constant} constant)
    file(READ ${file} text)
    string(APPEND constants "inline constexpr const char* ${constant} = R\"text(${text})text\";\n")
    string(APPEND entries "{\"${stem}\", ${constant}},\n")
  endforeach()
  file(CONFIGURE OUTPUT generated/${name}.hpp @ONLY CONTENT [[
#pragma once
#include <string_view>
namespace leeway::@name@ {
@constants@
struct Text { std::string_view name; const char* text; };
inline constexpr Text all[] = {
@entries@};
}
]])
endfunction()
