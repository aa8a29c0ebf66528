file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(schema ${sources})
target_include_directories(schema PRIVATE ..)
target_link_libraries(schema PRIVATE leeway)
target_compile_definitions(schema PRIVATE LEEWAY_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
leeway_compile_in_groups(schema 15)
# It takes far longer to optimise than to run.
target_compile_options(schema PRIVATE -O0)
set_target_properties(schema PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
