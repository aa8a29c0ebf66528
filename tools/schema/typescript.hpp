#pragma once

#include <map>

#include "schema/comments.hpp"

namespace leeway::schema {

/// A file of TypeScript declarations.
class Declarations {
 public:
  explicit Declarations(const Comments& comments) : comments_(&comments) {}

  /// The shape as a type. Every named shape within it is declared.
  std::string type_of(const Shape& shape);

  [[nodiscard]] std::string text() const;

 private:
  std::string spelled_out(const Shape& shape);
  std::string record_type(const Shape& record);
  std::string joined(const std::vector<Shape>& shapes, std::string_view separator);

  const Comments* comments_;
  std::map<std::string, std::string> declared_;
};

}  // namespace leeway::schema
