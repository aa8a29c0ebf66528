// std::format as libc++ ships it weighs 100 kB, compressed, in each WebAssembly module. This copy
// writes the same text without most of that. CMake builds it without locales.

#include "base/lean_format.hpp"

#ifdef __EMSCRIPTEN__

#include <charconv>
#include <cstdio>
#include <iterator>

template <>
std::string std::vformat<>(std::string_view text, std::format_args arguments) {
  std::string formatted;
  std::vformat_to(std::back_inserter(formatted), text, arguments);
  return formatted;
}

namespace leeway {
namespace {

std::to_chars_result print(char* first, char* last, const char* pattern, int digits, double value) {
  const int length = std::snprintf(first, last - first, pattern, digits, value);
  if (length >= last - first) return {last, std::errc::value_too_large};
  return {first + length, std::errc{}};
}

}  // namespace

// The linker's --wrap puts these in place of the two routines behind "{:.2f}" and "{:g}", whose
// tables do not compress. The standard defines their output as that of printf.
std::to_chars_result print_fixed(char* first, char* last, double value,
                                 int digits) asm("__wrap_" FIXED_SYMBOL);
std::to_chars_result print_scientific(char* first, char* last, double value,
                                      int digits) asm("__wrap_" SCIENTIFIC_SYMBOL);

std::to_chars_result print_fixed(char* first, char* last, double value, int digits) {
  return print(first, last, "%.*f", digits, value);
}

std::to_chars_result print_scientific(char* first, char* last, double value, int digits) {
  return print(first, last, "%.*e", digits, value);
}

}  // namespace leeway

#endif
