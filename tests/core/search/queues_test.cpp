#include <set>

#include "core/base/random.hpp"
#include "core/search/bucket_queue.hpp"
#include "core/search/open_list.hpp"
#include "support/generators.hpp"

namespace leeway::test {
namespace {

TEST_CASE("the open list gives its entries in order, however f jumps about") {
  check_property([] {
    Random random(any_between(0, 1'000'000), 0);
    const Cost spread = Cost{1} << any_between(0, 42);
    OpenList list;
    std::set<OpenList::Entry> sorted;
    const auto take_first = [&] {
      RC_ASSERT(!list.empty());
      RC_ASSERT(list.pop().node == sorted.extract(sorted.begin()).value().node);
    };
    for (std::uint32_t turn = 0; turn < 600; ++turn) {
      const Priority priority{.f = static_cast<Cost>(random.next() % spread),
                              .tie_break = static_cast<Cost>(random.next() % 3)};
      list.push({priority, turn, turn});
      sorted.insert({priority, turn, turn});
      while (!sorted.empty() && random.uniform() < 0.3) take_first();
    }
    while (!sorted.empty()) take_first();
    RC_ASSERT(list.empty());
  });
}

TEST_CASE("a bucket queue gives the least cost first, and the newest of equals") {
  check_property([] {
    Random random(any_between(0, 1'000'000), 0);
    const int longest_step = any_between(0, 70);
    BucketQueue<int> queue(longest_step, any_between(0, 1000));
    std::set<std::pair<int, int>> sorted;
    for (int age = 0; age > -200; --age) {
      const int cost = queue.cost() + static_cast<int>(random.uniform() * (longest_step + 1));
      queue.push(cost, age);
      sorted.emplace(cost, age);
      while (!queue.empty() && random.uniform() < 0.4) {
        const int value = queue.pop();
        RC_ASSERT(std::pair(queue.cost(), value) == sorted.extract(sorted.begin()).value());
      }
      RC_ASSERT(queue.empty() == sorted.empty());
    }
  });
}

}  // namespace
}  // namespace leeway::test
