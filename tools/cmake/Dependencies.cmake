# Third-party libraries, from the folder that tools/setup.sh fills.
set(tools_dir $ENV{LEEWAY_TOOLS})
if(NOT EXISTS "${tools_dir}/src")
  message(FATAL_ERROR "Build with ./dev build, which installs the tools and libraries.")
endif()

# The headers of all in tools/environments/libs.yml, and the libraries below.
add_library(third_party INTERFACE)
target_include_directories(third_party SYSTEM INTERFACE ${tools_dir}/libs/include)
target_link_libraries(third_party INTERFACE fmt zlib zstd pugixml)
# magic_enum finds names by trying every value in a range, which it makes 256 wide.
target_compile_definitions(third_party INTERFACE MAGIC_ENUM_RANGE_MIN=0 MAGIC_ENUM_RANGE_MAX=63)
# Otherwise nlohmann/json includes <filesystem>, to convert paths.
target_compile_definitions(third_party INTERFACE JSON_HAS_FILESYSTEM=0)

# Compiled here, since the package's own library is neither static nor WebAssembly.
file(CONFIGURE OUTPUT generated/fmt.cpp CONTENT [[
#include <fmt/format-inl.h>
namespace fmt::detail {
template auto dragonbox::to_decimal(float) noexcept -> dragonbox::decimal_fp<float>;
template auto dragonbox::to_decimal(double) noexcept -> dragonbox::decimal_fp<double>;
template auto thousands_sep_impl(locale_ref) -> thousands_sep_result<char>;
template auto decimal_point_impl(locale_ref) -> char;
}
]])
add_library(fmt STATIC ${PROJECT_BINARY_DIR}/generated/fmt.cpp)
target_include_directories(fmt SYSTEM PUBLIC ${tools_dir}/libs/include)
target_compile_definitions(fmt PUBLIC FMT_USE_LOCALE=0 FMT_OPTIMIZE_SIZE=1)
target_compile_options(fmt PRIVATE -w -Os)

# Built from one source for both targets, so that their links are the same to the byte.
set(zlib_sources adler32 compress crc32 deflate inffast inflate inftrees trees zutil)
list(TRANSFORM zlib_sources REPLACE ".+" "${tools_dir}/src/zlib/\\0.c")
add_library(zlib STATIC ${zlib_sources})
target_include_directories(zlib SYSTEM PUBLIC ${tools_dir}/src/zlib)
target_compile_options(zlib PRIVATE -w $<$<BOOL:${EMSCRIPTEN}>:-Os>)

# Only its decoder, for the layers of Tiled maps.
set(zstd_sources common/debug common/entropy_common common/error_private common/fse_decompress
  common/xxhash common/zstd_common decompress/huf_decompress decompress/zstd_ddict
  decompress/zstd_decompress decompress/zstd_decompress_block)
list(TRANSFORM zstd_sources REPLACE ".+" "${tools_dir}/src/zstd/lib/\\0.c")
add_library(zstd STATIC ${zstd_sources})
target_include_directories(zstd SYSTEM PUBLIC ${tools_dir}/src/zstd/lib)
target_compile_definitions(zstd PRIVATE ZSTD_DISABLE_ASM HUF_FORCE_DECOMPRESS_X1
  ZSTD_FORCE_DECOMPRESS_SEQUENCES_SHORT ZSTD_NO_INLINE ZSTD_STRIP_ERROR_STRINGS DYNAMIC_BMI2=0)
target_compile_options(zstd PRIVATE -w -Os)
set_target_properties(zstd PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)

add_library(pugixml STATIC ${tools_dir}/src/pugixml/src/pugixml.cpp)
target_include_directories(pugixml SYSTEM PUBLIC ${tools_dir}/src/pugixml/src)
target_compile_definitions(pugixml PUBLIC PUGIXML_NO_XPATH PUGIXML_NO_STL)
target_compile_options(pugixml PRIVATE -w -Os)

if(EMSCRIPTEN)
  # SDL ships a configuration header for Emscripten, so it needs no configure step.
  set(sdl_sources . atomic cpuinfo dynapi events file joystick joystick/dummy joystick/emscripten loadso/dlopen
    locale locale/emscripten render stdlib thread thread/generic timer timer/unix video
    video/dummy video/emscripten)
  list(TRANSFORM sdl_sources REPLACE ".+" "${tools_dir}/src/sdl2/src/\\0/*.c")
  file(GLOB sdl_sources ${sdl_sources})
  add_library(sdl2 STATIC ${sdl_sources})
  target_include_directories(sdl2 SYSTEM PUBLIC ${tools_dir}/src/sdl2/include)
  # The view needs only a window and its events.
  target_compile_definitions(sdl2 PRIVATE SDL_LEAN_AND_MEAN=1 SDL_AUDIO_DISABLED
    SDL_JOYSTICK_DISABLED SDL_RENDER_DISABLED SDL_SENSOR_DISABLED)
  target_compile_options(sdl2 PRIVATE -w -Oz -fwrapv-pointer)
  set_target_properties(sdl2 PROPERTIES C_STANDARD 11 UNITY_BUILD ON)
  # These share a header that has no guard.
  file(GLOB joystick_sources ${tools_dir}/src/sdl2/src/joystick/*.c)
  set_source_files_properties(${joystick_sources} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

  set(imgui_dir ${tools_dir}/src/imgui)
  set(imgui_sources imgui imgui_draw imgui_tables imgui_widgets backends/imgui_impl_sdl2
    backends/imgui_impl_opengl3)
  list(TRANSFORM imgui_sources REPLACE ".+" "${imgui_dir}/\\0.cpp")
  add_library(imgui STATIC ${imgui_sources})
  target_include_directories(imgui SYSTEM PUBLIC ${imgui_dir} ${imgui_dir}/backends)
  target_compile_definitions(imgui PUBLIC IMGUI_IMPL_OPENGL_ES3 IMGUI_DISABLE_DEBUG_TOOLS
    IMGUI_DISABLE_DEMO_WINDOWS IMGUI_DISABLE_FILE_FUNCTIONS)
  target_compile_options(imgui PRIVATE -w -Oz)
  target_link_libraries(imgui PUBLIC sdl2)
  set_target_properties(imgui PROPERTIES UNITY_BUILD ON)
endif()
