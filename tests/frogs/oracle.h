// Frog puzzles on plain strings, sharing no code with the library.
#pragma once

#include <leapslide.h>

#include <algorithm>
#include <map>
#include <string>
#include <vector>

namespace leapslide::frogs::oracle {

inline std::vector<std::string> next_rows(const std::string& row, const Rules& rules) {
  std::vector<std::string> rows;
  const int size = static_cast<int>(row.size());
  for (int from = 0; from < size; ++from) {
    if (row[from] == '_') continue;
    for (const int way : {-1, 1}) {
      if (!rules.backward && way != (row[from] == '>' ? 1 : -1)) continue;
      int to = from + way;
      unsigned jumped = 0;
      for (; to >= 0 && to < size && row[to] != '_'; to += way, ++jumped) {
        if (row[to] == row[from] && !rules.jump_any) break;
      }
      if (to < 0 || to >= size || row[to] != '_' || jumped > rules.max_jump) continue;
      rows.push_back(row);
      std::swap(rows.back()[from], rows.back()[to]);
    }
  }
  return rows;
}

// Every row with the goal's frogs and gaps, and its distance.
inline std::map<std::string, Distance> distances(const std::string& goal, const Rules& rules) {
  std::map<std::string, Distance> distance;
  std::map<std::string, std::vector<std::string>> sources;
  std::string row = goal;
  std::sort(row.begin(), row.end());
  do {
    distance[row] = kInfinite;
    for (const std::string& next : next_rows(row, rules)) sources[next].push_back(row);
  } while (std::next_permutation(row.begin(), row.end()));

  distance[goal] = 0;
  std::vector<std::string> queue{goal};
  for (std::size_t head = 0; head < queue.size(); ++head) {
    const std::string reached = queue[head];
    for (const std::string& source : sources[reached]) {
      if (distance[source] != kInfinite) continue;
      distance[source] = distance[reached] + 1;
      queue.push_back(source);
    }
  }
  return distance;
}

inline std::vector<Rules> rule_sets() {
  std::vector<Rules> sets;
  for (const bool backward : {false, true}) {
    for (const bool jump_any : {false, true}) {
      for (const unsigned max_jump : {1, 2, 3}) {
        sets.push_back({.backward = backward, .jump_any = jump_any, .max_jump = max_jump});
      }
    }
  }
  return sets;
}

inline std::string describe(const std::string& goal, const Rules& rules) {
  return "goal " + goal + (rules.backward ? " --backward" : "") +
         (rules.jump_any ? " --jump-any" : "") + " --max-jump " + std::to_string(rules.max_jump);
}

}  // namespace leapslide::frogs::oracle
