# Functions that make a target of one folder of src/. Their LAYER is read by tests/layers.test.ts.

# Partly filled designated initialisers are this project's way to name arguments.
set(leeway_warnings -Wall -Wextra -Wpedantic -Wshadow -Werror
  -Wno-missing-designated-field-initializers -Wno-missing-field-initializers)

function(leeway_add_folder target)
  file(GLOB sources CONFIGURE_DEPENDS src/${target}/*.cpp src/${target}/*.hpp)
  target_sources(${target} PRIVATE ${sources})
  target_include_directories(${target} PUBLIC src)
  target_compile_options(${target} PRIVATE ${leeway_warnings})
  target_link_libraries(${target} PUBLIC ${ARGN})
  set_target_properties(${target} PROPERTIES LINKER_LANGUAGE CXX)
endfunction()

function(leeway_library target)
  cmake_parse_arguments(arg "" "LAYER" "USES" ${ARGN})
  add_library(${target} STATIC)
  leeway_add_folder(${target} ${arg_USES})
endfunction()

function(leeway_program target)
  cmake_parse_arguments(arg "" "LAYER;OUTPUT" "USES" ${ARGN})
  add_executable(${target})
  leeway_add_folder(${target} ${arg_USES})
  set_target_properties(${target} PROPERTIES OUTPUT_NAME ${arg_OUTPUT})
endfunction()

# The program then needs nothing but a Linux kernel.
function(leeway_link_statically target)
  # GCC's libraries refer to these weakly, which in a static link would leave them null.
  set(thread_functions cond_broadcast cond_destroy cond_signal cond_wait create detach getspecific
    join key_create key_delete mutex_lock mutex_unlock once rwlock_rdlock rwlock_unlock
    rwlock_wrlock setspecific)
  list(TRANSFORM thread_functions PREPEND LINKER:--undefined=pthread_)
  target_link_options(${target} PRIVATE -static ${thread_functions} LINKER:--undefined=sched_yield)
endfunction()

# A folder that JavaScript calls into. Its files named *_module.cpp are left to leeway_wasm_module.
function(leeway_bound_library target)
  cmake_parse_arguments(arg "" "LAYER" "USES" ${ARGN})
  file(GLOB sources CONFIGURE_DEPENDS src/${target}/*.cpp)
  list(FILTER sources EXCLUDE REGEX "_module\\.cpp$")
  # From an archive, the linker would take none of the bindings.
  add_library(${target} OBJECT ${sources})
  target_compile_options(${target} PUBLIC ${leeway_warnings})
  target_link_libraries(${target} PUBLIC ${arg_USES})
endfunction()

# An ES module with TypeScript declarations, left where the page imports it. It holds the bound
# libraries of FOLDERS, each with its NAME_module.cpp.
function(leeway_wasm_module name)
  cmake_parse_arguments(arg "" "ENVIRONMENT" "FOLDERS" ${ARGN})
  list(TRANSFORM arg_FOLDERS REPLACE ".+" "src/\\0/${name}_module.cpp" OUTPUT_VARIABLE sources)
  add_executable(${name} ${sources})
  target_link_libraries(${name} PRIVATE ${arg_FOLDERS})
  set_target_properties(${name} PROPERTIES
    RUNTIME_OUTPUT_DIRECTORY ${PROJECT_SOURCE_DIR}/web/generated)
  target_link_options(${name} PRIVATE -sENVIRONMENT=${arg_ENVIRONMENT}
    -lembind --emit-tsd=${name}.d.ts --no-entry -Wno-version-check -sMODULARIZE -sEXPORT_ES6
    -sFILESYSTEM=0 -sDYNAMIC_EXECUTION=0 -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=1MB)
endfunction()

# Writes NAME.hpp, with a text constant in the namespace NAME for each file that matches:
# shaders/tiles.frag becomes NAME::tiles_frag. NAME::all lists each as a pair of its stem and text.
function(leeway_embed_texts target name pattern)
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
  target_include_directories(${target} SYSTEM PRIVATE ${PROJECT_BINARY_DIR}/generated)
endfunction()
