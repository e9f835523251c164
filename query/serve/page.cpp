#include "query/serve/page.h"

#include <map>

namespace leapslide::serve {
namespace {

const char* media_type(std::string_view path) {
  if (path.ends_with(".js")) return "text/javascript; charset=utf-8";
  if (path.ends_with(".css")) return "text/css; charset=utf-8";
  return path.ends_with(".svg") ? "image/svg+xml" : "text/html; charset=utf-8";
}

}  // namespace

std::optional<PageFile> page_file(std::string_view path) {
  static const std::map<std::string_view, std::string_view> kFiles{
#include "page.inc"
  };
  const auto found = kFiles.find(path == "/" ? "/index.html" : path);
  if (found == kFiles.end()) return std::nullopt;
  return PageFile{found->second, media_type(found->first)};
}

}  // namespace leapslide::serve
