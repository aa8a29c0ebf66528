#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "core/base/fields.hpp"

namespace leeway {

/// A kind of JSON file that Leeway stores.
struct FileFormat {
  /// What the file's field "leeway" says.
  std::string_view tag;
  std::string_view noun = tag;
  /// The newest. To raise it, migrate the older ones where they are read.
  int version = 1;
  /// Files that people write need not say what they are.
  bool may_omit_heading = false;
};

/// The first member of a stored file's struct. It writes what the file is, and checks that before
/// anything else is read.
template <const FileFormat& format>
struct Heading {};

struct HeadingFields {
  static constexpr bool flattened = true;

  /// What kind of file this is.
  std::string leeway;
  /// Of the file's format.
  int version = 1;
};

struct GivenHeading {
  static constexpr bool flattened = true;

  std::optional<std::string> leeway;
  std::optional<int> version;
};

/// Throws InputError.
void check_heading(const GivenHeading& heading, const FileFormat& format);

template <const FileFormat& format>
struct Stored<Heading<format>> {
  static HeadingFields write(Heading<format> /*heading*/) {
    return {std::string(format.tag), format.version};
  }

  static Heading<format> read(const GivenHeading& given) {
    check_heading(given, format);
    return {};
  }
};

}  // namespace leeway
