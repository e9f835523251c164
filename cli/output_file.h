// Writes a file that the user names, whole or not at all.
#pragma once

#include <functional>
#include <string>
#include <string_view>

namespace leapslide::cli {

using TextSink = std::function<void(std::string_view)>;

// Writes what `produce` gives its sink to `file`, or to stdout if that is "-". A regular file is
// replaced only once all of it is written, and a symbolic link to it stays one. Throws
// DatabaseError, or LimitError if the output is cut short.
void write_file(const std::string& file, const std::function<void(const TextSink&)>& produce);

}  // namespace leapslide::cli
