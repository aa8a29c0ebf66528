#include "bench/heap_meter.hpp"

#include <malloc.h>

#include <algorithm>
#include <cstdlib>
#include <new>

namespace leeway::test {
namespace {

HeapMeter*& running_meter() {
  static HeapMeter* meter = nullptr;  // NOLINT(*-non-const-global-variables)
  return meter;
}

void count_block(void* block, int sign) {
  if (HeapMeter* const meter = running_meter()) {
    meter->count(sign * static_cast<std::int64_t>(malloc_usable_size(block)));
  }
}

}  // namespace

HeapMeter::HeapMeter() {
  running_meter() = this;
}

HeapMeter::~HeapMeter() {
  running_meter() = nullptr;
}

void HeapMeter::count(std::int64_t bytes) {
  bytes_ += bytes;
  peak_bytes_ = std::max(peak_bytes_, bytes_);
}

}  // namespace leeway::test

// NOLINTBEGIN(*-no-malloc, *-owning-memory)
void* operator new(std::size_t size) {
  void* const block = std::malloc(size);
  if (block == nullptr) throw std::bad_alloc();
  leeway::test::count_block(block, 1);
  return block;
}

void operator delete(void* block) noexcept {
  leeway::test::count_block(block, -1);
  std::free(block);
}

void operator delete(void* block, std::size_t /*size*/) noexcept {
  operator delete(block);
}
// NOLINTEND(*-no-malloc, *-owning-memory)
