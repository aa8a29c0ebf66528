#pragma once

namespace leeway {

/// Has the first megabytes of the main thread's heap come in huge pages, where the system allows.
/// A short search otherwise spends much of its time on page faults and on finding its pages.
void prefer_huge_pages();

}  // namespace leeway
