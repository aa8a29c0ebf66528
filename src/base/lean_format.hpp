#pragma once

// CMake includes this in every file of the WebAssembly build. It sends each std::format to the one
// small copy in lean_format.cpp, which also spares every other file from compiling its own.

#include <format>
#include <string>
#include <string_view>

#ifdef __EMSCRIPTEN__
template <>  // NOLINTNEXTLINE(*-parameter-name): the library's own names are reserved.
std::string std::vformat<>(std::string_view text, std::format_args arguments);
#endif
