#include "engine/pictures/draw_risk.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/base/markup.hpp"
#include "engine/design/rating_words.hpp"
#include "engine/pictures/draw.hpp"
#include "engine/pictures/svg_level.hpp"

namespace leeway {
namespace {

constexpr std::string_view risk_colour = "#c4213c";
constexpr std::string_view quiet_colour = "#55637a";
constexpr int inset_px = 16;
constexpr int heading_line_px = 18;
/// The depth of the strip, which hangs from the level's bottom or right edge.
constexpr int strip_px = 44;
constexpr int callout_px = 38;
constexpr int pin_radius_px = 9;
/// A tile of this risk fills the strip, unless one is riskier. So an easy level looks easy.
constexpr double least_full_risk = 0.05;

/// A generous guess, since the viewer picks the font.
int text_width_px(std::string_view text) {
  return count_characters(text) * 13 / 2;
}

/// A hardest spot, and where its words go.
struct Callout {
  int number = 0;
  const HardSpot* spot = nullptr;
  /// The middles of its pins, on the level and beside its words.
  Point pin;
  Point label;

  [[nodiscard]] int width_px() const {
    return 2 * pin_radius_px + std::max(text_width_px(spot->reason), 150);
  }
};

/// Lays out all but the heading, with the level's top left at the origin.
class RiskPainter {
 public:
  RiskPainter(const Level& level, const SkillRating& rating)
      : strip_(&rating.strip),
        is_tall_(rating.strip.along == StripAxis::Rows),
        width_(level.width() * svg_tile_px),
        height_(level.height() * svg_tile_px),
        full_risk_(std::ranges::fold_left(
            strip_->risks, std::min(least_full_risk * strip_->tiles, 1.0), std::ranges::max)) {
    const auto middle = [](int place, int size) {
      return std::clamp((place + 0.5) * svg_tile_px, 0.5 * svg_tile_px, size - 0.5 * svg_tile_px);
    };
    for (const HardSpot& spot : rating.hardest_spots) {
      callouts_.push_back({static_cast<int>(callouts_.size()) + 1,
                           &spot,
                           {middle(spot.col, width_), middle(spot.row, height_)}});
    }
    is_tall_ ? place_beside() : place_below();
  }

  /// The far corner of all that it draws.
  [[nodiscard]] Point extent() const {
    Point corner{width_ + (is_tall_ ? strip_px : 0.0), height_ + (is_tall_ ? 0.0 : strip_px)};
    for (const Callout& callout : callouts_) {
      corner = {std::max(corner.x, callout.label.x + callout.width_px()),
                std::max(corner.y, callout.label.y + callout_px)};
    }
    return corner;
  }

  /// A tint across the level for each stretch, and its bar in the strip.
  [[nodiscard]] std::string strip() const {
    const int across = is_tall_ ? width_ : height_;
    const int length = is_tall_ ? height_ : width_;
    const int stretch_px = strip_->tiles * svg_tile_px;
    std::string svg = band(0, length, across, strip_px, R"(fill="#fff")");
    int from = 0;
    for (const double risk : strip_->risks) {
      const double share = risk / full_risk_;
      const int span = std::min(stretch_px, length - from);
      if (share >= 0.01) {
        svg += band(from, span, 0, across, fmt::format("opacity=\"{:.2f}\"", 0.22 * share));
        svg += band(from + 1, span - 2, across, share * (strip_px - 4), R"(opacity=".85")");
      }
      from += stretch_px;
    }
    return fmt::format("<g fill=\"{}\">\n{}</g>\n", risk_colour, svg);
  }

  [[nodiscard]] std::string callouts() const {
    std::string leaders;
    std::string marks;
    for (const Callout& callout : callouts_) {
      const auto& [number, spot, pin, label] = callout;
      const Point bend = is_tall_ ? Point{1.0 * width_ + strip_px, pin.y} : pin;
      leaders += fmt::format("M{} {}L{} {} {} {}", pin.x, pin.y, bend.x, bend.y, label.x, label.y);
      marks += numbered_pin(pin, number) + numbered_pin(label, number);
      marks += fmt::format(
          "<text x=\"{0}\" y=\"{1}\" font-weight=\"600\">{2}</text>\n"
          "<text x=\"{0}\" y=\"{3}\" fill=\"{4}\">{5}</text>\n",
          label.x + pin_radius_px + 6, label.y + 4, toll_text(*spot), label.y + 19, quiet_colour,
          escaped(spot->reason));
    }
    return fmt::format(
        "<path fill=\"none\" stroke=\"#1c2738\" opacity=\".55\" stroke-dasharray=\"2 3\" "
        "d=\"{}\"/>\n{}",
        leaders, marks);
  }

  [[nodiscard]] std::string key() const {
    return fmt::format("Bars show where players die. A full one is {} of those who get to {}.",
                       percent_text(full_risk_),
                       strip_->tiles == 1 ? "that tile" : counted(strip_->tiles, "tile"));
  }

 private:
  /// From the right, each goes below those that its words would run into, so no line crosses words.
  void place_below() {
    std::ranges::stable_sort(callouts_, std::greater(), [](const Callout& c) { return c.pin.x; });
    for (auto next = callouts_.begin(); next != callouts_.end(); ++next) {
      next->label = {next->pin.x, height_ + strip_px + 20.0};
      for (const Callout& placed : std::span(callouts_.begin(), next)) {
        if (placed.label.x < next->label.x + next->width_px() + pin_radius_px)
          next->label.y = std::max(next->label.y, placed.label.y + callout_px);
      }
    }
  }

  void place_beside() {
    std::ranges::stable_sort(callouts_, {}, [](const Callout& callout) { return callout.pin.y; });
    double first_free = 0;
    for (Callout& callout : callouts_) {
      callout.label = {width_ + strip_px + 28.0, std::max(callout.pin.y, first_free)};
      first_free = callout.label.y + callout_px;
    }
  }

  /// A rectangle, given along the strip and then across it.
  [[nodiscard]] std::string band(int from, int span, int start, double depth,
                                 std::string_view style) const {
    return is_tall_ ? fmt::format("<path {} d=\"M{} {}v{}h{:.1f}v{}z\"/>\n", style, start, from,
                                  span, depth, -span)
                    : fmt::format("<path {} d=\"M{} {}h{}v{:.1f}h{}z\"/>\n", style, from, start,
                                  span, depth, -span);
  }

  static std::string numbered_pin(Point at, int number) {
    return fmt::format(
        "<circle cx=\"{0}\" cy=\"{1}\" r=\"{2}\" fill=\"#1c2738\" stroke=\"#fff\" "
        "stroke-width=\"1.5\"/><text x=\"{0}\" y=\"{3}\" fill=\"#fff\" font-size=\"11\" "
        "font-weight=\"700\" text-anchor=\"middle\">{4}</text>\n",
        at.x, at.y, pin_radius_px, at.y + 4, number);
  }

  const RiskStrip* strip_;
  bool is_tall_;
  /// Of the level, in the picture's pixels.
  int width_;
  int height_;
  double full_risk_;
  std::vector<Callout> callouts_;
};

std::string rating_sentence(const LevelRating& rated) {
  const SkillRating& rating = rated.rating;
  if (rated.failure) {
    return fmt::format("{}: {}.", rated.status == Status::NoPath ? "No path" : "Not found",
                       rated.failure->reason);
  }
  return fmt::format(
      "Simulated players clear it in {} of lives.",
      chance_text(rating.clear_probability.value_or(0), rating.interval.value_or(Interval())));
}

std::string audience_of(const Setup& setup, const SkillRating& rating) {
  const std::string players =
      rating.timing_error ? fmt::format("{:g} ms of timing error", rating.timing_error->value)
                          : "people at large";
  return fmt::format("{} physics, {}", setup.profile.label, players);
}

}  // namespace

std::string draw_risk(const Setup& setup, const LevelRating& rated) {
  const RiskPainter painter(*setup.course.level, rated.rating);
  const std::string audience = audience_of(setup, rated.rating);
  std::vector<std::string> lines{rating_sentence(rated), painter.key()};
  if (rated.rating.hardest_spots.size() > 1)
    lines.emplace_back("Spots are numbered from the hardest.");
  for (const std::string& assumption : rated.assumptions) lines.push_back("Assumed: " + assumption);

  std::string heading = fmt::format(
      "<text x=\"{}\" y=\"{}\"><tspan font-size=\"15\" font-weight=\"600\">{}</tspan>"
      "<tspan dx=\"10\" fill=\"{}\">{}</tspan></text>\n",
      inset_px, inset_px + 10, escaped(setup.level.name), quiet_colour, escaped(audience));
  int text_px = text_width_px(setup.level.name) * 3 / 2 + text_width_px(audience);
  int y = inset_px + 12;
  for (const std::string& line : lines) {
    y += heading_line_px;
    const std::string style =
        &line == lines.data() ? R"(font-weight="600")" : fmt::format("fill=\"{}\"", quiet_colour);
    heading +=
        fmt::format("<text x=\"{}\" y=\"{}\" {}>{}</text>\n", inset_px, y, style, escaped(line));
    text_px = std::max(text_px, text_width_px(line));
  }

  const std::optional<BlockingJump> jump = rated.failure.and_then(&Failure::blocking_jump);
  const int level_y = y + 2 * svg_tile_px;
  const Point extent = painter.extent();
  return fmt::format(
      "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{0}\" height=\"{1}\" viewBox=\"0 0 {0} "
      "{1}\" font-family=\"Inter, system-ui, sans-serif\" font-size=\"12\" fill=\"#1c2738\">\n"
      "<title>{2}</title>\n<rect width=\"{0}\" height=\"{1}\" fill=\"#f4f7fb\"/>\n"
      "<g transform=\"translate({3} {4})\">\n{5}{6}{7}{8}</g>\n{9}</svg>\n",
      std::max(static_cast<int>(extent.x), text_px) + 2 * inset_px,
      level_y + static_cast<int>(extent.y) + inset_px / 2, escaped(setup.level.name), inset_px,
      level_y, painter.strip(), svg_course(setup.course) + svg_actors(setup.game()),
      jump ? draw_blocking_jump(*jump) : "", painter.callouts(), heading);
}

}  // namespace leeway
