// Judges a program by recordings of its runs. The caller does the running.
#pragma once

#include <hanoi/grade.hpp>

#include <memory>

namespace hanoi {

inline constexpr int maxGradedDisks = 12;

struct GradeOptions {
  /// Of any other language, only the output and the end are recorded.
  enum class Language : std::uint8_t { python, javascript, other };

  struct Range {
    int least = 1;
    int most = 8;
  };

  Language language = Language::python;
  /// The towers to try, if they are stated. They are brought within 1 to `maxGradedDisks`.
  std::optional<Range> disks{};
  /// Pegs go by the program's names for them.
  Options::Text from{}, to{};
  bool wantsOptimal = false;

  bool isTraced() const { return language != Language::other; }
};

/// How to run the program once. web/src/runner/tracer.ts explains each field.
struct RunRequest {
  struct Edit {
    int site;
    /// A list of these, or the one number.
    std::vector<int> numbers;
    bool isList = false;

    bool operator==(const Edit&) const = default;
  };

  std::vector<std::string> answers{};
  std::string laterAnswer{};
  std::vector<std::string> arguments{};
  std::vector<Edit> edits{};
  std::string call{};
  /// The tracer's limits.
  int events = 0;
  int depth = 0;
  int output = 0;

  bool operator==(const RunRequest&) const = default;
};

///     while (const auto request = grader.next()) grader.record(run(*request));
class Grader {
public:
  explicit Grader(GradeOptions options);
  Grader(Grader&&) noexcept;
  Grader& operator=(Grader&&) noexcept;
  ~Grader();

  /// The run that is needed next, or nothing once the grade is settled.
  std::optional<RunRequest> next();

  /// Takes the recording of that run. docs/architecture.md has the format.
  void record(std::string_view recording);

  /// These two are for when `next` has returned nothing. `tower` is a place in the grade's towers.
  const Grade& grade() const;
  Playback playback(int tower) const;

private:
  struct State;
  std::unique_ptr<State> state_;
};

} // namespace hanoi
