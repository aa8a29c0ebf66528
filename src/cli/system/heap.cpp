#include "cli/system/heap.hpp"

#include <malloc.h>
#include <sys/mman.h>

#include <cstdlib>
#include <memory>

namespace leeway {

void prefer_huge_pages() {
  constexpr int huge_page_bytes = 2 << 20;
  constexpr int room_bytes = 8 * huge_page_bytes;
  // So large a block then comes from the heap, and stays there when it is freed.
  mallopt(M_MMAP_THRESHOLD, 2 * room_bytes);
  mallopt(M_TRIM_THRESHOLD, 4 * room_bytes);
  void* const room = std::aligned_alloc(4096, room_bytes);
  if (room != nullptr) madvise(room, room_bytes, MADV_HUGEPAGE);
  std::free(room);
}

}  // namespace leeway
