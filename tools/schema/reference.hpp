#pragma once

#include <set>

#include "schema/comments.hpp"

namespace leeway::schema {

/// Markdown tables of fields. Throws std::logic_error for a field that has no comment.
class Reference {
 public:
  explicit Reference(const Comments& comments) : comments_(&comments) {}

  /// A section with the fields of some records, or with the values of a choice.
  void add(std::string_view title, std::string_view introduction, const std::vector<Shape>& shapes);

  /// All the sections, and then one for each object that their fields hold.
  std::string text();

 private:
  std::string rows_of(const Shape& owner, std::set<std::string>& keys);
  std::string in_words(const Shape& shape);
  std::string record_in_words(const Shape& record);

  const Comments* comments_;
  std::string sections_;
  std::vector<Shape> objects_;
};

}  // namespace leeway::schema
