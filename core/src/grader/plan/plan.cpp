#include "grader/plan/plan.hpp"

namespace hanoi::grader {
namespace {

/// Room to draw the pegs after each move, and still a tenth of a second for a loop that never ends.
constexpr int baseEvents = 50'000;
constexpr int eventsPerMove = 1'000;
constexpr int baseOutput = 100'000;
constexpr int outputPerMove = 4'000;
/// Deeper calls can overflow a browser's stack.
constexpr int deepestCall = 200;

std::vector<int> numbersOf(const Plan::Edit& edit, int disks) {
  if (!edit.isList) return {disks};
  std::vector<int> numbers(disks);
  for (int at = 0; at < disks; ++at)
    numbers[at] = edit.least + edit.step * (edit.step < 0 ? at + 1 - disks : at);
  return numbers;
}

} // namespace

std::string filled(std::string text, std::string_view height, std::string_view tower) {
  for (const auto& [mark, value] : {std::pair{"{n}", height}, std::pair{"{tower}", tower}}) {
    for (auto at = text.find(mark); at != std::string::npos; at = text.find(mark, at + 1))
      text.replace(at, std::string_view(mark).size(), value);
  }
  return text;
}

RunRequest Plan::request(int disks) const {
  const bool isTyped = varied == Grade::Varied::input || varied == Grade::Varied::argument;
  const std::string height = std::to_string(disks);
  const std::string typed = isTyped ? height : std::to_string(firstHeight);
  std::string tower = "[" + height;
  for (int disk = disks - 1; disk > 0; --disk) tower += ", " + std::to_string(disk);

  const int moves = 1 << std::clamp(disks, 0, maxGradedDisks);
  // A later question is most often whether to play again.
  RunRequest request{.laterAnswer = "n",
                     .call = filled(call, height, tower + "]"),
                     .events = baseEvents + eventsPerMove * moves,
                     .depth = deepestCall,
                     .output = baseOutput + outputPerMove * moves};
  for (const std::string& answer : answers) request.answers.push_back(filled(answer, typed, ""));
  for (const std::string& word : arguments) request.arguments.push_back(filled(word, typed, ""));
  for (const Edit& edit : edits)
    request.edits.push_back({edit.site, numbersOf(edit, disks), edit.isList});
  return request;
}

} // namespace hanoi::grader
