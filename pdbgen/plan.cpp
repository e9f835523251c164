#include <cerrno>

#include "cli/clock.h"
#include "cli/console.h"
#include "cli/json_value.h"
#include "cli/options.h"
#include "cli/text.h"
#include "pdbgen/commands.h"
#include "pdbgen/jobs.h"
#include "retrograde/sizing.h"
#include "solver/families.h"

namespace leapslide::pdbgen {
namespace {

struct Job {
  std::string table, file, command;
  std::uint64_t states, memory, bytes, layer_bytes;
};

// This program, as a job can find it from any directory.
std::string own_name() {
  const std::filesystem::path name = program_invocation_name;
  return name.has_parent_path() ? absolute(name).lexically_normal() : name;
}

// The number keeps apart the names that differ only in what is dropped here.
std::string part_file(const cli::Arguments& arguments, std::size_t number, std::string table) {
  constexpr std::size_t kLongest = 48;
  table.resize(std::min(table.size(), kLongest));
  std::ranges::replace_if(
      table, [](unsigned char letter) { return std::isalnum(letter) == 0; }, '-');
  std::string name = "part-" + std::to_string(number) + '-' + table + ".lmdb";
  if (!arguments.has("db")) return name;
  return absolute(cli::database_path(arguments)).replace_extension(name);
}

std::string command_for(const cli::Arguments& arguments, const Job& job) {
  Names words{own_name(), "build", job.table, "--db", job.file};
  for (const std::string option : {"memory", "threads", "timeout"}) {
    if (!arguments.has(option)) continue;
    words.push_back("--" + option);
    words.emplace_back(arguments.text(option));
  }
  std::ranges::transform(words, words.begin(), cli::shell_quoted);
  return cli::join(words, " ");
}

std::vector<Job> plan_jobs(const cli::Arguments& arguments) {
  const Budget& budget = cli::command_budget();
  const std::uint64_t memory = budget.memory();
  std::vector<Job> jobs;
  for (const std::string& table : wanted_tables(arguments, memory, budget)) {
    budget.check();
    if (std::ranges::count(jobs, table, &Job::table) != 0) continue;
    const std::unique_ptr<Space> space = space_of(table);
    require_room(*space, memory);
    const Sizing sizing(*space, threads_that_fit({table}, budget));
    Job& job =
        jobs.emplace_back(Job{table, part_file(arguments, jobs.size() + 1, table), "",
                              space->positions(), sizing.peak_memory(memory), sizing.stored_bytes(),
                              sizing.uses_disk(memory) ? sizing.layer_bytes() : 0});
    job.command = command_for(arguments, job);
  }
  return jobs;
}

cli::Json job_json(const Job& job) {
  return {{"name", job.table},
          {"file", job.file},
          {"command", job.command},
          {"states", job.states},
          {"peak_memory", job.memory},
          {"estimated_size", job.bytes},
          {"checkpoint_size", job.layer_bytes}};
}

cli::Exit plan(const cli::Arguments& arguments) {
  const std::vector<Job> jobs = plan_jobs(arguments);
  if (arguments.has("json")) {
    cli::Json objects = cli::Json::array();
    for (const Job& job : jobs) objects.push_back(job_json(job));
    cli::print_line({{"jobs", objects}});
    return cli::Exit::kDone;
  }
  for (const Job& job : jobs) {
    cli::tell(say("{}: {} states, {} of memory, about {} stored", job.table, job.states,
                  readable_size(job.memory), readable_size(job.bytes)));
  }
  for (const Job& job : jobs) cli::print(job.command + '\n');
  return cli::Exit::kDone;
}

}  // namespace

cli::Command plan_command() {
  return {"plan",
          "[huarong|frogs|tiles|TABLE|PUZZLE]",
          say("list the independent jobs of a build as shell commands, without doing them"),
          {"pdbgen plan huarong | parallel", "pdbgen plan frogs:15 --backward --memory 2G --json"},
          cli::Options{
              {"db", "FILE", say("name the jobs' files after this one, and put them beside it")}} +
              cli::json_option() + job_options(),
          plan};
}

}  // namespace leapslide::pdbgen
