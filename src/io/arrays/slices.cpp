#include "io/arrays/slices.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <nlohmann/json.hpp>

#include "core/base/decoding.hpp"
#include "core/base/error.hpp"
#include "core/base/text.hpp"
#include "core/json/json.hpp"
#include "core/level/level.hpp"

namespace leeway {
namespace {

// pcg_benchmark adds columns of slice 0 at both ends, and marks the start and the finish in them.
constexpr std::size_t end_columns = 3;
constexpr std::size_t marked_row_from_bottom = 3;

bool is_bad_number(double number) {
  return std::isnan(number);
}

/// Removes and returns all that stands before the first separator, and removes that too.
std::string_view take_until(std::string_view& text, std::string_view separators) {
  const std::string_view taken = text.substr(0, text.find_first_of(separators));
  text.remove_prefix(std::min(taken.size() + 1, text.size()));
  return taken;
}

/// A word or an empty cell is NaN, so that it gets an error and does not move the later slices.
SliceVector numbers_in(std::string_view text) {
  constexpr std::string_view blanks = " \n\"'()";
  SliceVector numbers;
  text = text.substr(0, text.find_last_not_of(",;\t \n\"") + 1);
  while (!text.empty()) {
    std::string_view cell = take_until(text, ",;\t");
    if (cell.find_first_not_of(blanks) == std::string_view::npos) numbers.push_back(NAN);
    while (!cell.empty()) {
      const std::string_view word = take_until(cell, blanks);
      if (!word.empty()) numbers.push_back(parse_number(word).value_or(NAN));
    }
  }
  return numbers;
}

bool is_mostly_numbers(const SliceVector& numbers) {
  return 2 * std::ranges::count_if(numbers, is_bad_number) < std::ssize(numbers);
}

/// Tabs are only indentation here.
SliceVector numbers_in_list(std::string_view list) {
  std::string spaced(list);
  std::ranges::replace(spaced, '\t', ' ');
  return numbers_in(spaced);
}

std::vector<SliceVector> vectors_in_brackets(std::string_view text) {
  if (std::ranges::count(text, '[') != std::ranges::count(text, ']')) return {};
  std::vector<SliceVector> vectors;
  for (std::size_t opening = text.find('['); opening != std::string_view::npos;) {
    const std::size_t end = text.find_first_of("[]", opening + 1);
    if (end == std::string_view::npos) return {};
    if (text[end] == ']')
      vectors.push_back(numbers_in_list(text.substr(opening + 1, end - opening - 1)));
    opening = text.find('[', end);
  }
  // In rows of tiles, brackets are pipes.
  if (2 * std::ranges::count_if(vectors, is_mostly_numbers) < std::ssize(vectors)) return {};
  return vectors;
}

/// pandas numbers the columns in a first row. With an empty corner, it numbers the rows too.
void drop_table_labels(std::vector<SliceVector>& vectors) {
  if (vectors.size() < 2) return;
  const SliceVector& top = vectors.front();
  const bool has_corner = is_bad_number(top.front());
  const std::span<const double> labels = std::span(top).subspan(has_corner ? 1 : 0);
  bool counts_up = labels.size() > end_columns;
  for (std::size_t index = 0; index < labels.size(); ++index)
    counts_up &= labels[index] == static_cast<double>(index);
  const auto has_name = [](const SliceVector& vector) { return is_bad_number(vector.front()); };
  if ((counts_up && has_corner) || std::ranges::all_of(vectors, has_name)) {
    for (SliceVector& vector : vectors) vector.erase(vector.begin());
  }
  if (counts_up) vectors.erase(vectors.begin());
}

/// A few other lines may stand above and below. One between two vectors is a damaged vector.
std::vector<SliceVector> vectors_in_lines(std::string_view text) {
  constexpr std::size_t most_titles = 6;
  std::vector<SliceVector> vectors;
  std::size_t whole = 0;
  std::size_t others = 0;
  std::size_t end = 0;
  while (!text.empty()) {
    SliceVector numbers = numbers_in(take_line(text));
    if (numbers.empty()) continue;
    const bool is_vector = is_mostly_numbers(numbers);
    ++(is_vector ? whole : others);
    if (others > whole + most_titles) return {};
    if (whole > 0) vectors.push_back(std::move(numbers));
    if (is_vector) end = vectors.size();
  }
  vectors.resize(end);
  drop_table_labels(vectors);
  return vectors;
}

/// pcg_benchmark's generators save each vector in an object, beside other lists.
std::vector<SliceVector> vectors_in_objects(std::string_view text) {
  constexpr std::string_view key = "\"content\":";
  std::vector<SliceVector> vectors;
  for (std::size_t at = text.find(key); at != std::string_view::npos; at = text.find(key)) {
    text.remove_prefix(at + key.size());
    const std::string_view list = text.substr(0, text.find(']') + 1);
    std::vector<SliceVector> one = vectors_in_brackets(list);
    if (one.size() != 1 || list[list.find_first_not_of(" \t\n")] != '[') return {};
    vectors.push_back(std::move(one.front()));
    text.remove_prefix(list.size());
  }
  return vectors;
}

std::vector<std::string> lines_of_slices(std::string_view text) {
  std::vector<std::string> lines;
  if (text.contains('[') && text.contains('"')) {
    const Json slices = parse_json(text);
    for (const Json& slice : list_elements(slices, "slices"))
      lines.push_back(as_text(slice, "slices"));
    return lines;
  }
  while (!text.empty()) lines.emplace_back(take_line(text));
  return lines;
}

}  // namespace

Slices read_slices(std::string_view bytes) {
  Slices slices;
  int number = 0;
  for (const std::string& line : lines_of_slices(decode_text(bytes))) {
    const TextPlace place{++number};
    const std::string_view slice = trim(line);
    if (slice.empty()) continue;
    const auto is_tile = [](unsigned char character) { return character > ' ' && character < 127; };
    if (slice.size() < marked_row_from_bottom || !std::ranges::all_of(slice, is_tile)) {
      throw InputError(fmt::format("{} is no slice, which is a column of tiles such as ------XX",
                                   in_quotes(slice)),
                       place);
    }
    if (!slices.empty() && slice.size() != slices.front().size()) {
      throw InputError(fmt::format("this slice has {}, but the first has {}",
                                   counted(std::ssize(slice), "tile"), slices.front().size()),
                       place);
    }
    slices.emplace_back(slice);
  }
  if (slices.empty()) throw InputError("the list of slices is empty");
  return slices;
}

std::vector<SliceVector> vectors_in(std::string_view text) {
  std::vector<SliceVector> vectors;
  if (text.contains('{')) {
    vectors = vectors_in_objects(text);
  } else {
    vectors = text.contains('[') ? vectors_in_brackets(text) : vectors_in_lines(text);
  }
  // NumPy's savetxt writes one vector as a column.
  const auto is_single = [](const SliceVector& vector) { return vector.size() == 1; };
  if (vectors.empty() || !std::ranges::all_of(vectors, is_single)) return vectors;
  // One number alone is a title.
  if (vectors.size() == 1) return {};
  SliceVector column;
  for (const SliceVector& vector : vectors) column.push_back(vector.front());
  return {column};
}

std::string level_of_slices(std::span<const double> vector, const Slices& slices) {
  if (vector.empty()) throw InputError("this vector is empty");
  const std::size_t width = vector.size() + 2 * end_columns;
  const std::size_t height = slices.front().size();
  check_level_size(static_cast<std::int64_t>(width), static_cast<std::int64_t>(height));
  std::vector<std::string> columns(width, slices.front());
  for (std::size_t index = 0; index < vector.size(); ++index) {
    const double number = vector[index];
    if (is_bad_number(number))
      throw InputError(fmt::format("the value at place {} is missing or is no number", index));
    const bool has_slice =
        number >= 0 && number < static_cast<double>(slices.size()) && number == std::floor(number);
    if (!has_slice) {
      throw InputError(fmt::format("the value {} at place {} is no slice; they are 0 to {}", number,
                                   index, slices.size() - 1));
    }
    columns[end_columns + index] = slices[static_cast<std::size_t>(number)];
  }
  columns[1][height - marked_row_from_bottom] = 'M';
  columns[width - 2][height - marked_row_from_bottom] = 'F';

  std::string text;
  for (std::size_t row = 0; row < height; ++row) {
    for (const std::string& column : columns) text += column[row];
    text += '\n';
  }
  return text;
}

}  // namespace leeway
