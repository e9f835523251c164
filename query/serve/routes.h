// What the server answers to each request.
#pragma once

#include <httplib.h>

#include "query/serve/api.h"

namespace leapslide::serve {

// `host` is the address that the server listens on, as a URL writes it.
void add_routes(httplib::Server& server, Api& api, const std::string& host);

}  // namespace leapslide::serve
