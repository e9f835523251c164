// The files of the folder page/, compiled in.
#pragma once

#include <optional>
#include <string_view>

namespace leapslide::serve {

struct PageFile {
  std::string_view content;
  const char* media_type;
};

std::optional<PageFile> page_file(std::string_view path);

}  // namespace leapslide::serve
