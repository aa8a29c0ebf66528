#pragma once

#include <doctest/doctest.h>

#include <string>

#include "core/base/error.hpp"

namespace leeway::test {

/// The message with which `task` refuses its input, or "accepted".
std::string refusal(auto task) {
  try {
    task();
  } catch (const InputError& error) {
    return error.what();
  }
  return "accepted";
}

inline void check_contains(const std::string& text, const std::string& part) {
  INFO("wanted \"", part, "\" in \"", text, "\"");
  CHECK(text.contains(part));
}

}  // namespace leeway::test
