#define DOCTEST_CONFIG_IMPLEMENT
#include <doctest/doctest.h>

#include <cstdlib>
#include <iostream>

#include "support/fixtures.hpp"

int main(int argc, char** argv) {
  // Every run tries the same cases, unless RC_PARAMS asks for others.
  setenv("RC_PARAMS", "seed=1 max_success=200", 0);
  if (!leeway::test::has_corpus()) std::cout << "LEEWAY_CORPUS is unset: its tests are skipped.\n";
  return doctest::Context(argc, argv).run();
}
