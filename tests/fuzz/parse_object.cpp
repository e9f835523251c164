// Any bytes as the JSON of the npm package klotski, after an opening that is hard to guess.
#include "blocks/notation/reading.h"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  std::string json = R"({blocks: [{shape: [2, 2], position: [0, 1]})";
  json.append(reinterpret_cast<const char*>(data), size);
  try {
    leapslide::blocks::write_board(leapslide::blocks::read_object(json));
  } catch (const leapslide::InputError&) {
    // A refusal is a right answer.
  }
  return 0;
}
