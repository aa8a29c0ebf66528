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

# An ES module with TypeScript declarations, left where the page imports it.
function(leeway_wasm_module target)
  cmake_parse_arguments(arg "" "LAYER;OUTPUT" "USES" ${ARGN})
  leeway_program(${target} ${ARGN})
  set_target_properties(${target} PROPERTIES
    RUNTIME_OUTPUT_DIRECTORY ${PROJECT_SOURCE_DIR}/web/generated)
  target_link_options(${target} PRIVATE
    -lembind --emit-tsd=${arg_OUTPUT}.d.ts --no-entry -Wno-version-check -sMODULARIZE -sEXPORT_ES6
    -sFILESYSTEM=0 -sDYNAMIC_EXECUTION=0 -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=1MB)
endfunction()

# Writes shader_sources.hpp, with shaders/tiles.frag as shaders::tiles_frag and so on.
function(leeway_embed_shaders target)
  file(GLOB shaders CONFIGURE_DEPENDS shaders/*)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${shaders})
  set(constants "")
  foreach(shader IN LISTS shaders)
    cmake_path(GET shader FILENAME name)
    string(MAKE_C_IDENTIFIER ${name} name)
    file(READ ${shader} text)
    string(APPEND constants "inline constexpr const char* ${name} = R\"glsl(${text})glsl\";\n")
  endforeach()
  file(CONFIGURE OUTPUT generated/shader_sources.hpp @ONLY
    CONTENT "#pragma once\nnamespace leeway::shaders {\n@constants@}\n")
  target_include_directories(${target} SYSTEM PRIVATE ${PROJECT_BINARY_DIR}/generated)
endfunction()
