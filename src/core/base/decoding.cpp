#include "core/base/decoding.hpp"

#include <fmt/format.h>
#include <rapidjson/encodedstream.h>
#include <rapidjson/memorystream.h>

#include <array>

#include "core/base/error.hpp"
#include "core/base/text.hpp"

namespace leeway {
namespace {

/// Tells the encoding by a byte order mark or, as RFC 4627 does, by the zeros in the first bytes.
using UnicodeStream = rapidjson::AutoUTFInputStream<unsigned, rapidjson::MemoryStream>;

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
      throw NotALevel(fmt::format("this is a binary file ({}), not text", signature.kind));
    }
  }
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

rapidjson::UTFType encoding_of(std::string_view bytes) {
  rapidjson::MemoryStream raw(bytes.data(), bytes.size());
  return UnicodeStream(raw).GetType();
}

/// Visits each character. One that is not valid is `replacement_character`.
void for_each_character(std::string_view bytes, auto visit) {
  const rapidjson::UTFType encoding = encoding_of(bytes);
  if (encoding == rapidjson::kUTF8) {
    // The stream would lose the bytes after a stray one, such as the line feed after a Latin-1 é.
    while (!bytes.empty()) visit(take_character(bytes));
    return;
  }
  // A stray byte at the end is no character.
  const bool is_utf16 = encoding == rapidjson::kUTF16LE || encoding == rapidjson::kUTF16BE;
  bytes.remove_suffix(bytes.size() % (is_utf16 ? 2 : 4));
  rapidjson::MemoryStream raw(bytes.data(), bytes.size());
  UnicodeStream stream(raw, encoding);
  while (stream.Peek() != 0 || raw.Tell() < bytes.size()) {
    unsigned character = 0;
    const bool is_valid = rapidjson::AutoUTF<unsigned>::Decode(stream, &character);
    visit(is_valid ? character : replacement_character);
  }
}

}  // namespace

bool is_utf8(std::string_view opening) {
  return encoding_of(opening) == rapidjson::kUTF8;
}

void check_file_size(std::size_t bytes) {
  if (bytes > max_file_bytes) {
    throw InputError(ErrorCode::OverLimit,
                     fmt::format("the file is over the limit of {} MB", max_file_bytes >> 20U));
  }
}

std::string to_utf8(std::string_view bytes) {
  std::string text;
  for_each_character(bytes, [&](char32_t character) { append_character(text, character); });
  return text;
}

std::string decode_text(std::string_view bytes) {
  check_file_size(bytes.size());
  refuse_known_binary(bytes);
  std::string text;
  char32_t previous = 0;
  bool is_quoted = false;
  bool is_escaped = false;
  for_each_character(bytes, [&](char32_t character) {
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
  });
  return text;
}

}  // namespace leeway
