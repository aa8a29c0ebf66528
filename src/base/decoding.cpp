#include "base/decoding.hpp"

#include <array>
#include <format>

#include "base/error.hpp"
#include "base/text.hpp"

namespace leeway {
namespace {

using namespace std::string_view_literals;

struct Encoding {
  std::size_t unit_bytes = 1;
  bool big_endian = false;
};

struct Signature {
  std::string_view prefix;
  std::string_view kind;
};

constexpr std::array binary_signatures{
    Signature{"\x89PNG", "a PNG picture"},
    Signature{"\xFF\xD8\xFF", "a JPEG picture"},
    Signature{"GIF8", "a GIF picture"},
    Signature{"%PDF-", "a PDF document"},
    Signature{"PK\x03\x04", "a zip archive or an office document"},
    Signature{"\x1F\x8B", "a gzip archive"},
};

void refuse_known_binary(std::string_view bytes) {
  for (const Signature& signature : binary_signatures) {
    if (bytes.starts_with(signature.prefix)) {
      throw NotALevel(std::format("this is a binary file ({}), not text", signature.kind));
    }
  }
}

/// Without a byte order mark, wide text shows itself by the zero bytes of its ASCII characters.
Encoding detect_encoding(std::string_view bytes) {
  if (bytes.size() >= 4 && bytes.size() % 4 == 0) {
    if (bytes.substr(2, 2) == "\0\0"sv) return {.unit_bytes = 4, .big_endian = false};
    if (bytes.starts_with("\0\0"sv)) return {.unit_bytes = 4, .big_endian = true};
  }
  if (bytes.size() < 2) return {};
  if (bytes.starts_with("\xFF\xFE") || bytes[1] == 0) return {.unit_bytes = 2, .big_endian = false};
  if (bytes.starts_with("\xFE\xFF") || bytes[0] == 0) return {.unit_bytes = 2, .big_endian = true};
  return {};
}

char32_t take_unit(std::string_view& bytes, Encoding encoding) {
  char32_t unit = 0;
  for (std::size_t index = 0; index < encoding.unit_bytes; ++index) {
    const std::size_t place = encoding.big_endian ? index : encoding.unit_bytes - 1 - index;
    unit = (unit << 8U) | static_cast<unsigned char>(bytes[place]);
  }
  bytes.remove_prefix(encoding.unit_bytes);
  return unit;
}

char32_t take_wide_character(std::string_view& bytes, Encoding encoding) {
  const char32_t unit = take_unit(bytes, encoding);
  if (unit < 0xD800 || (unit > 0xDFFF && unit <= 0x10FFFF)) return unit;
  if (unit > 0xDBFF || bytes.size() < encoding.unit_bytes) return replacement_character;
  const char32_t low_surrogate = take_unit(bytes, encoding);
  return 0x10000 + ((unit & 0x3FFU) << 10U) + (low_surrogate & 0x3FFU);
}

/// Byte order marks, zero-width spaces and the end-of-file mark of DOS.
bool is_invisible(char32_t character) {
  return character == 0xFEFF || character == 0x200B || character == 0x1A;
}

/// JSON's strings may hold Unicode's own line breaks, which come with text pasted into a caption.
bool is_line_break(char32_t character, bool is_quoted) {
  if (character == 0x85 || character == 0x2028) return !is_quoted;
  return character == '\n' || character == '\r' || character == '\f';
}

/// Terminal escapes and tabs do turn up in saved text; other control characters do not.
bool is_binary(char32_t character) {
  return character < 0x20 && character != '\t' && character != 0x1B;
}

}  // namespace

void check_file_size(std::size_t bytes) {
  if (bytes > max_file_bytes) {
    throw InputError(std::format("the file is over the limit of {} MB", max_file_bytes >> 20U));
  }
}

std::string decode_text(std::string_view bytes) {
  check_file_size(bytes.size());
  refuse_known_binary(bytes);
  const Encoding encoding = detect_encoding(bytes);
  std::string text;
  char32_t previous = 0;
  bool is_quoted = false;
  bool is_escaped = false;
  while (bytes.size() >= encoding.unit_bytes) {
    const char32_t character =
        encoding.unit_bytes == 1 ? take_character(bytes) : take_wide_character(bytes, encoding);
    if (character == '"' && !is_escaped) is_quoted = !is_quoted;
    is_escaped = character == '\\' && !is_escaped;
    if (is_line_break(character, is_quoted)) {
      is_quoted = false;
      if (character != '\n' || previous != '\r') text += '\n';
    } else if (character == 0xA0) {
      text += ' ';
    } else if (!is_invisible(character)) {
      if (is_binary(character)) throw NotALevel("this is a binary file, not text");
      append_character(text, character);
    }
    previous = character;
  }
  return text;
}

}  // namespace leeway
