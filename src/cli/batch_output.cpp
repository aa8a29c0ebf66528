#include "cli/batch_output.hpp"

#include <fmt/format.h>

#include "core/base/error.hpp"
#include "core/base/text.hpp"
#include "core/json/csv.hpp"

namespace leeway {

BatchOutput::BatchOutput(const Options& options, const RowFormat& format)
    : options_(&options), format_(format) {
  if (options.wants_csv && !options.omits_header) print_text(csv_header(format.columns));
}

void BatchOutput::note(const std::string& text) const {
  progress_.erase();
  say(text);
}

std::string BatchOutput::tally() const {
  return fmt::format("{}: {} solved, {} no path, {} not found, {} bad input",
                     counted(rows_, "level"), with_commas(counts_.of("solved")),
                     with_commas(counts_.of("no_path")), with_commas(counts_.of("not_found")),
                     with_commas(counts_.of("bad_input")));
}

std::string BatchOutput::summary(const Json& row) const {
  const std::string status = text_field(row, "status");
  std::string number =
      row.value("levels", 1) > 1 ? fmt::format(" #{}", integer_field(row, "index")) : "";
  if (row.contains("room")) number += fmt::format(" ({})", text_field(row, "room"));
  return fmt::format("{:10} {}{}: {}\n", status, printable(text_field(row, "file")), number,
                     status == "bad_input" ? text_field(row, "error") : format_.describe(row));
}

void BatchOutput::add(const Json& row) {
  const std::string file = text_field(row, "file");
  if (row.contains("skipped")) {
    ++skipped_;
    note(fmt::format("skipped {}: {}", file, text_field(row, "skipped")));
    return;
  }
  // A log gets a line now and then; a terminal gets one line that keeps changing.
  const auto now = std::chrono::steady_clock::now();
  if (!progress_.is_shown() && rows_ > 0 && now - last_report_ > std::chrono::seconds(5)) {
    note("so far, " + tally());
    last_report_ = now;
  }

  ++rows_;
  counts_.add(text_field(row, "status"));
  if (!list_field(row, "missed").empty()) ++missed_;
  progress_.erase();
  if (options_->wants_json) {
    print_json(row);
  } else {
    print_text(options_->wants_csv ? csv_line(format_.columns, row) : summary(row));
  }
  // Rows for programs carry their own warnings.
  for (const Json& warning : list_field(row, "warnings")) {
    if (!options_->wants_json && !options_->wants_csv) {
      note(fmt::format("warning: {}: {}", file, warning.get<std::string>()));
    }
  }
  if (progress_.is_shown()) progress_.show(tally());
}

ExitStatus BatchOutput::finish() {
  if (rows_ == 0) throw InputError("there are no levels in the folders given");
  const std::string missed =
      missed_ > 0 ? fmt::format("; {} missed a threshold", with_commas(missed_)) : "";
  note(tally() + missed + (skipped_ > 0 ? "; skipped " + counted(skipped_, "other file") : ""));
  const ExitStatus worst = counts_.exit_status();
  return worst == ExitStatus::Done && missed_ > 0 ? ExitStatus::ThresholdMissed : worst;
}

}  // namespace leeway
