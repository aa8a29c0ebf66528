# The Python package's native parts. pyproject.toml adds src/python/leeway, and makes the wheel.

find_package(Python 3.12 REQUIRED COMPONENTS Interpreter Development.Module Development.SABIModule)
execute_process(COMMAND ${Python_EXECUTABLE} -m nanobind --cmake_dir
  OUTPUT_VARIABLE nanobind_ROOT OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
find_package(nanobind CONFIG REQUIRED)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS src/python/*.cpp)
nanobind_add_module(_engine STABLE_ABI NOMINSIZE NB_SUPPRESS_WARNINGS ${sources})
target_link_libraries(_engine PRIVATE tool)
leeway_compile_in_groups(_engine 15)
# It then needs only the C library, and shares no symbol with other extensions.
target_link_options(_engine PRIVATE -static-libstdc++ -static-libgcc LINKER:--exclude-libs,ALL)

# These two are written among the sources, where editors and the type checker find them.
set(package ${PROJECT_SOURCE_DIR}/src/python/leeway)
nanobind_add_stub(engine_stub MODULE _engine OUTPUT ${package}/_engine.pyi
  PYTHON_PATH $<TARGET_FILE_DIR:_engine> DEPENDS _engine)
add_custom_command(OUTPUT ${package}/_fields.py DEPENDS schema
  COMMAND schema python > ${package}/_fields.py)
add_custom_target(python_package DEPENDS cli engine_stub ${package}/_fields.py)

install(TARGETS _engine DESTINATION leeway COMPONENT python)
install(FILES ${package}/_engine.pyi ${package}/_fields.py DESTINATION leeway COMPONENT python)
install(TARGETS cli DESTINATION ${SKBUILD_SCRIPTS_DIR} COMPONENT python)
install(CODE "set(ENV{LEEWAY_TOOLS} \"$ENV{LEEWAY_TOOLS}\")
  execute_process(COMMAND tools/licences.sh tool WORKING_DIRECTORY \"${PROJECT_SOURCE_DIR}\"
  OUTPUT_FILE \"${PROJECT_BINARY_DIR}/licences.txt\" COMMAND_ERROR_IS_FATAL ANY)" COMPONENT python)
install(FILES ${PROJECT_BINARY_DIR}/licences.txt DESTINATION leeway COMPONENT python)
file(GLOB nanobind_licence ${nanobind_ROOT}/../../nanobind-*.dist-info/licenses/LICENSE)
install(FILES ${nanobind_licence} DESTINATION leeway RENAME nanobind-licence.txt COMPONENT python)
