#pragma once

#include <cstdint>

namespace leeway::test {

/// Weighs what `new` allocates while it lives. There may be one at a time, on one thread.
class HeapMeter {
 public:
  HeapMeter();
  HeapMeter(const HeapMeter&) = delete;
  HeapMeter& operator=(const HeapMeter&) = delete;
  ~HeapMeter();

  [[nodiscard]] std::int64_t peak_bytes() const { return peak_bytes_; }
  void count(std::int64_t bytes);

 private:
  std::int64_t bytes_ = 0;
  std::int64_t peak_bytes_ = 0;
};

}  // namespace leeway::test
