// Cuts a text into lines, and takes off what is marked as no part of a position.
#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace leapslide {

struct Line {
  std::size_t number = 0;    // from 1
  std::string text;          // without its comment; a bracket's content is all on its first line
  std::string label;         // what stands before a colon or an equals sign, if that is a name
  std::string content;       // the rest, without the syntax of source code
  bool after_blank = false;  // a blank line stands between it and the one before
};

struct Lines {
  std::vector<Line> lines;  // neither blank nor comments
  std::string comments;
  bool has_margin = false;  // a blank line, a blank field or white space was left out
};

// True for the labels that need no space after their colon.
using LabelTest = std::function<bool(std::string_view)>;

// `text` must be `normalised`.
Lines lines_of(std::string_view text, const LabelTest& is_label);

}  // namespace leapslide
