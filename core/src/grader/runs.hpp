#pragma once

#include "grader/recording/recording.hpp"

#include <hanoi/grader.hpp>

#include <list>

namespace hanoi::grader {

/// The runs made so far. The core cannot wait for one, so code that asks for a missing run gets an
/// empty one, has its result thrown away, and is started again once that run has been made.
class Runs {
public:
  const Recording& of(const RunRequest& request) {
    for (const auto& [made, recording] : runs_) {
      if (made == request) return recording;
    }
    if (!wanted_) wanted_ = request;
    return empty_;
  }

  /// The first run that was asked for and is missing.
  const std::optional<RunRequest>& wanted() const { return wanted_; }

  void add(Recording recording) {
    if (wanted_) runs_.emplace_back(std::move(*wanted_), std::move(recording));
    wanted_.reset();
  }

private:
  std::list<std::pair<RunRequest, Recording>> runs_;
  std::optional<RunRequest> wanted_;
  Recording empty_;
};

} // namespace hanoi::grader
