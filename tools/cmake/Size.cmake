# What keeps the WebAssembly modules small. tests/browser/costs.spec.ts holds the page to its budget.

# Files that read, check and word things are optimised for size. All others keep -O3.
file(GLOB cold_sources CONFIGURE_DEPENDS
  src/api/*.cpp src/design/*.cpp src/formats/*.cpp src/maps/*.cpp src/packing/*.cpp)
list(FILTER cold_sources EXCLUDE REGEX "(_jobs?|demonstrations|level_file)\\.cpp$")

function(leeway_add_cold_sources folder)
  list(TRANSFORM ARGN REPLACE ".+" "src/${folder}/\\0.cpp" OUTPUT_VARIABLE files)
  set(cold_sources ${cold_sources} ${files} PARENT_SCOPE)
endfunction()

leeway_add_cold_sources(base csv decoding error json lean_format parameter)
leeway_add_cold_sources(game mechanics profile_file replay_file units unmodelled)
leeway_add_cold_sources(playback guide landmarks metrics_json)
leeway_add_cold_sources(planning optimality presets search_json search_parameters search_settings)
leeway_add_cold_sources(experiments charts exhibits experiment report run_rows summary wording)
leeway_add_cold_sources(view bindings inspector view)
set_source_files_properties(${cold_sources} PROPERTIES COMPILE_OPTIONS -Os)

# One small std::format for all; src/base/lean_format.cpp says how. Should libc++ rename these two
# routines, the modules will only be larger.
set(fixed_symbol _ZNSt3__220__d2fixed_buffered_nEPcS0_dj)
set(scientific_symbol _ZNSt3__218__d2exp_buffered_nEPcS0_dj)
target_compile_options(base PUBLIC -include${PROJECT_SOURCE_DIR}/src/base/lean_format.hpp)
target_link_options(base PUBLIC LINKER:--wrap=${fixed_symbol},--wrap=${scientific_symbol})
set(lean_definitions _LIBCPP_HAS_NO_LOCALIZATION
  FIXED_SYMBOL="${fixed_symbol}" SCIENTIFIC_SYMBOL="${scientific_symbol}")
set_source_files_properties(src/base/lean_format.cpp PROPERTIES
  COMPILE_DEFINITIONS "${lean_definitions}")
