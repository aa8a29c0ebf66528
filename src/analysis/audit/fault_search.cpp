#include "analysis/audit/fault_search.hpp"

#include "analysis/audit/auditor.hpp"
#include "core/base/error.hpp"

namespace leeway {
namespace {

template <SideOnGame G>
class FaultSearchOf : public FaultSearch {
 public:
  FaultSearchOf(const G& game, SearchLimits limits) : auditor_(game, limits) {}
  bool run(std::int64_t work) override { return auditor_.run(work); }
  [[nodiscard]] const Faults& faults() const override { return auditor_.faults(); }
  [[nodiscard]] std::int64_t simulated_frames() const override {
    return auditor_.simulated_frames();
  }

 private:
  Auditor<G> auditor_;
};

}  // namespace

std::unique_ptr<FaultSearch> start_fault_search(const AnyGame& game, SearchLimits limits) {
  const auto start = [&]<class G>(const G& typed) -> std::unique_ptr<FaultSearch> {
    if constexpr (SideOnGame<G>) return std::make_unique<FaultSearchOf<G>>(typed, limits);
    throw InputError(
        ErrorCode::Unsupported,
        "every step on a top-down map can be taken back, so only platformer levels are audited");
  };
  return std::visit(start, game);
}

}  // namespace leeway
