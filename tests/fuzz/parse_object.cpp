// Any bytes as the JSON of the npm package klotski, after an opening that is hard to guess.
#include <leapslide.h>

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  std::string json = R"({blocks: [{shape: [2, 2], position: [0, 1]})";
  json.append(reinterpret_cast<const char*>(data), size);
  try {
    leapslide::parse(json)->notation();
  } catch (const leapslide::InputError&) {
    // A refusal is a right answer.
  }
  return 0;
}
