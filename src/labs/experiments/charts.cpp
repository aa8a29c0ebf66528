#include "labs/experiments/charts.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "core/base/markup.hpp"

namespace leeway {
namespace {

constexpr int chart_width = 420;
constexpr int row_height = 20;
constexpr int title_height = 28;
constexpr int longest_label = 17;
/// Between the labels and the values' texts.
constexpr double plot_right = chart_width - 62;

constexpr std::string_view blue = "#3184d6";
constexpr std::string_view grey = "#8b97a9";
constexpr std::string_view orange = "#dd7526";
constexpr std::array<std::string_view, 4> part_colours{"#e0693a", "#f0b963", "#8cc0ea", "#4b97dd"};

/// A title, an optional line of headings, and a labelled line for each row.
class Sheet {
 public:
  Sheet(std::string_view title, std::span<const ChartRow> rows, bool has_headings)
      : title_(escaped(title)), top_(title_height + (has_headings ? row_height : 0)) {
    for (const ChartRow& row : rows) {
      const std::string label = shortened(row.label, longest_label);
      left_ = std::max(left_, 14 + 6.8 * count_characters(label));
      body_ += fmt::format("<text y=\"{:.1f}\"{}>{}<title>{}</title></text>\n",
                           middle_of(rows_) + 4, row.is_baseline ? " font-style=\"italic\"" : "",
                           escaped(label), escaped(row.label));
      ++rows_;
    }
  }

  [[nodiscard]] double left() const { return left_; }
  [[nodiscard]] double top() const { return top_; }
  [[nodiscard]] double bottom() const { return top_ + rows_ * row_height; }
  /// The headings are row -1.
  [[nodiscard]] double middle_of(int row) const { return top_ + (row + 0.5) * row_height; }

  void write(double x, int row, std::string_view anchor, std::string_view text,
             std::string_view colour = "currentColor") {
    body_ +=
        fmt::format("<text x=\"{:.1f}\" y=\"{:.1f}\" text-anchor=\"{}\" fill=\"{}\">{}</text>\n", x,
                    middle_of(row) + 4, anchor, colour, escaped(text));
  }

  void fill(double from, double to, int row, double height, std::string_view colour,
            double opacity = 1) {
    body_ += fmt::format(
        "<rect x=\"{:.1f}\" y=\"{:.1f}\" width=\"{:.1f}\" height=\"{}\" rx=\"1.5\" fill=\"{}\" "
        "opacity=\"{:.2f}\"/>\n",
        from, middle_of(row) - height / 2, std::max(to - from, 0.0), height, colour, opacity);
  }

  void add(std::string_view element) { body_ += element; }

  [[nodiscard]] std::string svg(int extra_rows = 0) const {
    return fmt::format(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" role=\"img\" viewBox=\"0 0 {0} {1}\" "
        "width=\"{0}\" height=\"{1}\" font-family=\"Inter Variable, Inter, system-ui, sans-serif\" "
        "font-size=\"12\" fill=\"currentColor\">\n<title>{2}</title>\n"
        "<text y=\"16\" font-size=\"14\" font-weight=\"600\">{2}</text>\n{3}</svg>\n",
        chart_width, bottom() + extra_rows * row_height + 2, title_, body_);
  }

 private:
  std::string title_;
  std::string body_;
  double left_ = 56;
  double top_;
  int rows_ = 0;
};

std::string_view colour_of(const ChartRow& row) {
  return row.is_baseline ? grey : blue;
}

/// A logarithmic scale that holds 1 and every value, but stops at a factor of 64.
class RatioScale {
 public:
  RatioScale(std::span<const ChartRow> rows, double left) : left_(left + 10) {
    for (const ChartRow& row : rows) {
      for (const double value : row.values) {
        if (std::isnan(value)) continue;
        least_ = std::max(std::min(least_, value), 1 / most_factor);
        most_ = std::min(std::max(most_, value), most_factor);
      }
    }
  }

  [[nodiscard]] double x_of(double ratio) const {
    const double share =
        portable_log(std::clamp(ratio, least_, most_) / least_) / portable_log(most_ / least_);
    return left_ + share * (plot_right - left_);
  }

  /// Round values, the roundest first, as far as there is room for them.
  [[nodiscard]] std::vector<double> ticks() const {
    std::vector<double> ticks;
    for (const double tick : {1.0, 10.0, 0.1, 2.0, 0.5, 4.0, 0.25, 30.0, 0.03, 3.0,
                              1.5, 0.7,  0.8, 0.6, 1.2, 0.9, 1.1,  0.95, 1.05, 0.4}) {
      const auto is_near = [&](double other) { return std::abs(x_of(other) - x_of(tick)) < 38; };
      if (tick >= least_ && tick <= most_ && std::ranges::none_of(ticks, is_near)) {
        ticks.push_back(tick);
      }
    }
    return ticks;
  }

 private:
  static constexpr double most_factor = 64;

  double left_;
  double least_ = 0.95;
  double most_ = 1.05;
};

}  // namespace

std::string bar_chart(std::string_view title, std::span<const ChartRow> rows) {
  Sheet sheet(title, rows, false);
  double most = 0;
  for (const ChartRow& row : rows) most = std::fmax(most, row.values.at(0));
  for (int index = 0; index < std::ssize(rows); ++index) {
    const ChartRow& row = rows[index];
    if (row.values[0] > 0) {
      sheet.fill(sheet.left(), sheet.left() + row.values[0] / most * (plot_right - sheet.left()),
                 index, 11, colour_of(row));
    }
    sheet.write(chart_width, index, "end", row.texts.at(0));
  }
  return sheet.svg();
}

std::string ratio_chart(std::string_view title, std::span<const ChartRow> rows) {
  Sheet sheet(title, rows, false);
  const RatioScale scale(rows, sheet.left());
  const int count = static_cast<int>(rows.size());
  for (const double tick : scale.ticks()) {
    sheet.add(fmt::format("<path d=\"M{:.1f} {}V{}\" stroke=\"{}\" opacity=\"{}\"/>\n",
                          scale.x_of(tick), sheet.top(), sheet.bottom(), grey,
                          tick == 1 ? 1 : 0.25));
    sheet.write(scale.x_of(tick), count, "middle", fmt::format("{}×", tick));
  }
  for (int index = 0; index < count; ++index) {
    const ChartRow& row = rows[index];
    const double ratio = row.values.at(0);
    sheet.write(chart_width, index, "end", row.texts.at(0));
    if (std::isnan(ratio)) continue;
    if (!std::isnan(row.values.at(1))) {
      sheet.fill(scale.x_of(row.values[1]), scale.x_of(row.values.at(2)), index, 5, colour_of(row),
                 0.45);
    }
    sheet.add(fmt::format("<circle cx=\"{:.1f}\" cy=\"{}\" r=\"4\" fill=\"{}\"/>\n",
                          scale.x_of(ratio), sheet.middle_of(index), colour_of(row)));
  }
  return sheet.svg(1);
}

std::string stacked_chart(std::string_view title, std::span<const std::string> parts,
                          std::span<const ChartRow> rows) {
  Sheet sheet(title, rows, true);
  for (std::size_t part = 0; part < parts.size(); ++part) {
    const double x = static_cast<double>(part) * chart_width / static_cast<double>(parts.size());
    sheet.fill(x, x + 10, -1, 10, part_colours.at(part));
    sheet.write(x + 15, -1, "start", parts[part]);
  }
  for (int index = 0; index < std::ssize(rows); ++index) {
    const ChartRow& row = rows[index];
    const double whole = std::ranges::fold_left(row.values, 0.0, std::plus{});
    double x = sheet.left();
    for (std::size_t part = 0; part < parts.size() && whole > 0; ++part) {
      const double length = row.values[part] / whole * (chart_width - sheet.left());
      sheet.fill(x, x + length - 1, index, 16, part_colours.at(part));
      if (length > 34) sheet.write(x + length / 2, index, "middle", row.texts[part], "#111a28");
      x += length;
    }
  }
  return sheet.svg();
}

std::string matrix_chart(std::string_view title, std::span<const std::string> columns,
                         std::span<const ChartRow> rows) {
  Sheet sheet(title, rows, true);
  const double cell = (chart_width - sheet.left()) / static_cast<double>(columns.size());
  for (std::size_t column = 0; column < columns.size(); ++column) {
    const double x = sheet.left() + static_cast<double>(column) * cell;
    sheet.write(x + cell / 2, -1, "middle", columns[column]);
    for (int index = 0; index < std::ssize(rows); ++index) {
      const double value = rows[index].values.at(column);
      if (!std::isnan(value)) {
        sheet.fill(x + 1, x + cell - 1, index, row_height - 2, value < 0 ? orange : blue,
                   0.04 + 0.56 * std::abs(value));
      }
      sheet.write(x + cell / 2, index, "middle", rows[index].texts.at(column));
    }
  }
  return sheet.svg();
}

}  // namespace leeway
