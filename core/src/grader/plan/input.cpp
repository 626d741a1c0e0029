// Giving a program its height as a user would: at a prompt, on standard input or as an argument.
#include "grader/plan/plan.hpp"
#include "grader/words.hpp"

namespace hanoi::grader {
namespace {

using Texts = std::vector<std::string>;

constexpr int mostPrompts = 6;

/// Each question's prompt, or else what was last printed before it.
Texts promptsOf(const Recording& run) {
  Texts prompts;
  std::string printed;
  for (const Event& event : run.events) {
    if (event.kind == Event::Kind::write) printed = run.writes[event.item];
    if (event.kind != Event::Kind::ask) continue;
    const std::string& prompt = run.questions[event.item].prompt;
    prompts.push_back(prompt.empty() ? printed : prompt);
    printed.clear();
    if (countOf(prompts) == mostPrompts) break;
  }
  return prompts;
}

/// Absent if the prompt does not say what it wants.
std::optional<std::string> answerTo(const std::string& prompt, bool hasHeight) {
  const bool isYesOrNo = mentions(prompt, "y yes") && mentions(prompt, "n no");
  if (isYesOrNo) return hasHeight ? "n" : "y";
  if (mentions(prompt, "press hit") && !mentions(prompt, "number")) return "";
  if (!hasHeight && mentions(prompt, "disks discs rings plates height many")) return "{n}";
  if (mentions(prompt, "choice choose option select menu") && !mentions(prompt, "peg rod pole"))
    return hasHeight ? std::nullopt : std::optional<std::string>("1");
  if (const auto role = suggestedRole(prompt); role && hasHeight) {
    const bool wantsNumber = prompt.find('1') != std::string::npos;
    return std::string(1, (wantsNumber ? "132" : "ACB")[static_cast<int>(*role)]);
  }
  if (!hasHeight && mentions(prompt, "name")) return "Ada";
  return hasHeight ? std::nullopt : std::optional<std::string>("{n}");
}

} // namespace

Plan answerPrompts(Runs& runs) {
  Plan plan;
  for (int round = 0; round < mostPrompts; ++round) {
    Texts answers;
    for (const std::string& prompt : promptsOf(runs.of(plan.request(firstHeight)))) {
      const auto answer = answerTo(prompt, contains(answers, "{n}"));
      if (!answer || (contains(answers, "{n}") && (answer->empty() || *answer == "n"))) break;
      answers.push_back(*answer);
    }
    if (!contains(answers, "{n}")) answers.emplace_back("{n}");
    if (answers == plan.answers) break;
    plan.answers = answers;
  }
  return plan;
}

std::vector<Plan> inputPlans(const Plan& written, const Recording& run) {
  std::vector<Plan> plans;
  const auto add = [&](Grade::Varied varied, Texts answers, Texts arguments) {
    plans.push_back({varied, std::move(answers), std::move(arguments)});
  };
  if (!run.questions.empty()) add(Grade::Varied::input, written.answers, written.arguments);
  if (run.readsArguments) {
    for (const std::string& flag : run.flags) {
      if (suggestsHeight(flag) || flag == "-d")
        add(Grade::Varied::argument, {"{n}"}, {flag, "{n}"});
    }
    add(Grade::Varied::argument, {"{n}"}, {"{n}"});
    add(Grade::Varied::argument, {"{n}"}, {"{n}", "A", "C", "B"});
  }
  if (run.questions.empty()) return plans;
  // The pegs' names too; a count of cases or a menu's entry first; and ways to say "no more".
  for (const Texts& answers :
       {Texts{"{n}", "A", "C", "B"}, Texts{"1", "{n}"}, Texts{"{n} A C B"},
        Texts{"{n}", "1", "3", "2"}, Texts{"{n} 1 3 2"}, Texts{"2", "{n}"}, Texts{"{n}", "n"},
        Texts{"{n}", "0"}, Texts{"{n}", "1"}, Texts{"{n}", "2"}}) {
    if (answers != written.answers) add(Grade::Varied::input, answers, written.arguments);
  }
  return plans;
}

} // namespace hanoi::grader
