#pragma once

#include "catch.hpp"

#include <fstream>

/// The bytes of a file, by its path from the project's root.
inline std::string readProjectFile(const std::string& path) {
  std::ifstream file(HANOI_ROOT "/" + path, std::ios::binary);
  REQUIRE(file);
  return {std::istreambuf_iterator<char>(file), {}};
}
