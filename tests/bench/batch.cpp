#include "tests/bench/batch.h"

#include <algorithm>
#include <span>

#include "cli/text.h"

namespace leapslide::bench {
namespace {

// As many cases as the rivals answer in seconds: all of the published ones.
Cases sample_of(const Cases& cases) {
  return {cases.begin(), cases.begin() + std::min<std::ptrdiff_t>(std::ssize(cases), 500)};
}

}  // namespace

Words each(const Cases& cases, const std::function<std::string(const Case&)>& write) {
  Words lines(cases.size());
  std::ranges::transform(cases, lines.begin(), write);
  return lines;
}

double time_batch(Bench& bench, const Cases& cases, const Words& lines, const Words& options,
                  std::size_t at_least) {
  std::string input;
  std::size_t count = 0;
  for (; count < at_least; count += lines.size()) input += cli::join(lines, "\n") + '\n';
  const Words command = Words{"query", "batch", "--db", bench.standard_database()} + options;
  const Outcome outcome = bench.run(command, input, 3);

  // The first and last rounds are compared; the lines between are only counted.
  const auto answers = cli::split(cli::trim(outcome.out), '\n');
  if (answers.size() != count) throw std::runtime_error("query batch left out some lines");
  const std::span all(answers);
  const Answers ours = read_answers(cli::join(all.first(lines.size()), "\n") + '\n' +
                                    cli::join(all.last(lines.size()), "\n"));
  expect_agreement(cases, ours);
  for (const Rival& rival : bench.rivals())
    expect_agreement(cases, ours, bench.ask(rival, sample_of(cases)));
  return outcome.seconds / static_cast<double>(count);
}

void report_batch(Bench& bench, const std::string& job, const Cases& cases, double seconds,
                  double baseline_target, double peer_target) {
  if (bench.baseline() == nullptr) bench.report(job, seconds, "", 0, 0);
  for (const Rival& rival : bench.rivals()) {
    if (!rival.baseline && peer_target == 0) continue;
    Answers theirs = bench.ask(rival, sample_of(cases));
    std::erase_if(theirs, [](const Answer& answer) { return answer.length == kUnanswered; });
    if (theirs.empty()) continue;
    bench.report(job, seconds, rival.name,
                 total(theirs).seconds / static_cast<double>(theirs.size()),
                 rival.baseline ? baseline_target : peer_target);
  }
}

}  // namespace leapslide::bench
