// The format's numbers, texts and checksums, the same on every machine.
#pragma once

#include <boost/endian/conversion.hpp>

#include <cstdint>
#include <string>
#include <string_view>

namespace leapslide::store {

// XXH3, 64 bits.
std::uint64_t checksum(std::string_view bytes, std::uint64_t seed = 0);

template <class T>
T load_fixed(const char* bytes) {
  return boost::endian::endian_load<T, sizeof(T), boost::endian::order::little>(
      reinterpret_cast<const unsigned char*>(bytes));
}

template <class T>
void put_fixed(std::string& out, T number) {
  boost::endian::native_to_little_inplace(number);
  out.append(reinterpret_cast<const char*>(&number), sizeof number);
}

// Seven bits a byte, the lowest first; a set top bit says that more follow.
inline void put_varint(std::string& out, std::uint64_t number) {
  for (; number >= 0x80; number >>= 7) out += static_cast<char>(number | 0x80);
  out += static_cast<char>(number);
}

inline void put_text(std::string& out, std::string_view text) {
  put_varint(out, text.size());
  out += text;
}

// Reads untrusted bytes. Past the end it gives zeros and remembers that it failed.
class Parser {
 public:
  explicit Parser(std::string_view bytes) : rest_(bytes) {}

  bool failed() const { return failed_; }
  bool finished() const { return !failed_ && rest_.empty(); }

  std::string_view take(std::uint64_t size) {
    failed_ |= size > rest_.size();
    const std::string_view taken = rest_.substr(0, failed_ ? 0 : size);
    rest_.remove_prefix(taken.size());
    return taken;
  }

  template <class T>
  T fixed() {
    const std::string_view bytes = take(sizeof(T));
    return failed_ ? 0 : load_fixed<T>(bytes.data());
  }

  std::uint64_t varint() {
    std::uint64_t number = 0;
    for (unsigned shift = 0; shift < 64 && !rest_.empty(); shift += 7) {
      const auto byte = static_cast<std::uint8_t>(rest_.front());
      rest_.remove_prefix(1);
      number |= std::uint64_t{byte & 0x7fU} << shift;
      if (byte < 0x80) return number;
    }
    failed_ = true;
    return 0;
  }

  std::string_view text() { return take(varint()); }

 private:
  std::string_view rest_;
  bool failed_ = false;
};

}  // namespace leapslide::store
