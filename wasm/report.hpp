// A report as the JSON that docs/checking-reference.md describes.
#pragma once

#include <hanoi/report.hpp>

#include <string>

namespace hanoi::wasm {

std::string reportJson(const Report& report);

} // namespace hanoi::wasm
