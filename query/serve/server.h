// HTTP: the page's files and the API, for callers that are not foreign.
#pragma once

#include "query/serve/api.h"

namespace leapslide::serve {

// Prints the URL, then serves until Ctrl-C. Port 0 picks a free one.
// Throws InputError if it cannot listen there.
void serve(Api& api, const std::string& host, int port);

}  // namespace leapslide::serve
