# The page's WebAssembly modules.

leeway_embed_texts(shaders shaders/*)

# An ES module with TypeScript declarations, left where the page imports it. It holds some
# folders, each with its NAME_module.cpp, and whatever of the engine they use.
function(leeway_module name)
  cmake_parse_arguments(arg "" "ENVIRONMENT" "FOLDERS" ${ARGN})
  list(TRANSFORM arg_FOLDERS REPLACE ".+" "src/\\0/${name}_module.cpp" OUTPUT_VARIABLE sources)
  add_executable(${name} ${sources})
  target_link_libraries(${name} PRIVATE small_options "$<LINK_LIBRARY:WHOLE_ARCHIVE,${arg_FOLDERS}>")
  target_precompile_headers(${name} REUSE_FROM small_headers)
  set_target_properties(${name} PROPERTIES
    RUNTIME_OUTPUT_DIRECTORY ${PROJECT_SOURCE_DIR}/web/generated)
  target_link_options(${name} PRIVATE -sENVIRONMENT=${arg_ENVIRONMENT}
    -lembind --emit-tsd=${name}.d.ts --no-entry -Wno-version-check -sMODULARIZE -sEXPORT_ES6
    -sFILESYSTEM=0 -sDYNAMIC_EXECUTION=0 -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=1MB)
endfunction()

# Otherwise the linker would take none of the bindings, since nothing refers to them.
set(CMAKE_CXX_LINK_LIBRARY_USING_WHOLE_ARCHIVE_SUPPORTED TRUE)
set(CMAKE_CXX_LINK_LIBRARY_USING_WHOLE_ARCHIVE
  LINKER:--whole-archive <LINK_ITEM> LINKER:--no-whole-archive)

leeway_library(wasm FOLDERS wasm USES commands)
leeway_library(view FOLDERS view USES leeway imgui)
target_link_options(view INTERFACE
  -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2 -sGL_ENABLE_GET_PROC_ADDRESS)

# A first visit waits only for the starter, in which the view and the workers share their code.
leeway_module(starter FOLDERS wasm view ENVIRONMENT web,worker,node)

# At -Oz a hot loop would lose its inlining.
add_library(loop_options INTERFACE)
target_compile_options(loop_options INTERFACE -Os)

# Its own, smaller copies of the hot loops leave out the largest game and the rarest searches. The
# linker then takes none of the library's.
function(leeway_starter_loops name games)
  list(TRANSFORM ARGN REPLACE ".+" "src/analysis/\\0.cpp" OUTPUT_VARIABLE sources)
  set_source_files_properties(${sources} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
  leeway_objects(${name} small ${sources})
  target_link_libraries(${name} PRIVATE loop_options)
  target_compile_definitions(${name} PRIVATE LEEWAY_DISPATCHED_GAMES=${games})
  target_sources(starter PRIVATE $<TARGET_OBJECTS:${name}>)
endfunction()
leeway_starter_loops(starter_loops ProfileGame,ReferenceGame,TopDownGame
  planning/archive_search planning/sprint planning/searches/best_first_steps
  playback/variation_player playback/events planning/cost_to_go planning/heat_map planning/obstacle
  proof/relaxation)
# With momentum a forgiving route takes seconds, and is worth the wait for the faster engine.
leeway_starter_loops(starter_legs ReferenceGame forgiving/planning_stage forgiving/polish_stage)
leeway_starter_loops(starter_trees "" planning/searches/mcts planning/searches/rrt
  planning/searches/best_first_holds planning/searches/textbook planning/sweep planning/typed_heuristic)

leeway_module(engine FOLDERS wasm ENVIRONMENT web,worker,node)
leeway_module(inspecting_view FOLDERS view ENVIRONMENT web)
# At -O3 Binaryen takes half as long again, to make these 1% smaller.
target_link_options(engine PRIVATE -O2)
target_link_options(inspecting_view PRIVATE -O2)
