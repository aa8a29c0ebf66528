#pragma once

#include <functional>
#include <string>

namespace leeway {

/// Hands on each line of standard input as soon as it has ended. One that outgrows the limit on
/// files is handed on at that moment, a byte over it, and the rest of it is dropped.
void for_each_input_line(const std::function<void(std::string)>& visit);

}  // namespace leeway
