#include "core/json/heading.hpp"

#include <fmt/format.h>

#include "core/base/error.hpp"
#include "core/json/json.hpp"

namespace leeway {

void check_heading(const GivenHeading& heading, const FileFormat& format) {
  if (heading.leeway ? *heading.leeway != format.tag : !format.may_omit_heading) {
    throw InputError(fmt::format("this is not a Leeway {}", format.noun));
  }
  if (heading.version) {
    check_version(*heading.version, format.noun, format.version);
  } else if (!format.may_omit_heading) {
    throw InputError(R"(the field "version" is missing)");
  }
}

}  // namespace leeway
