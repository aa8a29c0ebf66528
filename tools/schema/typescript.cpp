#include "schema/typescript.hpp"

#include <fmt/ranges.h>

#include <stdexcept>

namespace leeway::schema {

std::string Declarations::type_of(const Shape& shape) {
  std::string type = spelled_out(shape);
  if (!shape.is_named) return type;
  if (declared_.try_emplace(shape.name, type).first->second != type) {
    throw std::logic_error("two types are named " + shape.name);
  }
  return shape.name;
}

std::string Declarations::joined(const std::vector<Shape>& shapes, std::string_view separator) {
  std::vector<std::string> types;
  types.reserve(shapes.size());
  for (const Shape& shape : shapes) types.push_back(type_of(shape));
  return fmt::to_string(fmt::join(types, separator));
}

std::string Declarations::record_type(const Shape& record) {
  std::vector<std::string> parts;
  std::string members;
  for (const Field& field : record.fields) {
    const std::string type = type_of(field.shape);
    if (field.is_group) {
      parts.push_back(field.is_optional ? fmt::format("Partial<{}>", type) : type);
      continue;
    }
    const std::string comment = comments_->of(record, field);
    if (!comment.empty()) members += fmt::format("  /** {} */\n", comment);
    members += fmt::format("  {}{}: {};\n", field.key, field.is_optional ? "?" : "", type);
  }
  if (!members.empty()) parts.push_back("{\n" + members + "}");
  return parts.empty() ? "object" : fmt::to_string(fmt::join(parts, " & "));
}

std::string Declarations::spelled_out(const Shape& shape) {
  using enum Shape::Kind;
  switch (shape.kind) {
    case Any:
      return "unknown";
    case Null:
      return "null";
    case Flag:
      return "boolean";
    case Number:
      return "number";
    case Text:
      return "string";
    case Bytes:
      return "ArrayBuffer";
    case List:
      return fmt::format("Array<{}>", type_of(shape.parts.front()));
    case Tuple:
      return fmt::format("[{}]", joined(shape.parts, ", "));
    case Dictionary:
      return fmt::format("Record<string, {}>", type_of(shape.parts.front()));
    case Union:
    case Alias:
      return joined(shape.parts, " | ");
    case Record:
      return record_type(shape);
    case Choice:
      break;
  }
  std::vector<std::string> values;
  values.reserve(shape.fields.size());
  for (const Field& value : shape.fields) values.push_back(fmt::format("'{}'", value.key));
  return fmt::to_string(fmt::join(values, " | "));
}

std::string Declarations::text() const {
  std::string text = "// Generated from the engine's structs by tools/schema.\n";
  for (const auto& [name, type] : declared_)
    text += fmt::format("\nexport type {} = {};\n", name, type);
  return text;
}

}  // namespace leeway::schema
