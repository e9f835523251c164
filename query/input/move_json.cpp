#include "query/input/move_json.h"

#include <nlohmann/json.hpp>

#include <istream>

#include "cli/options.h"
#include "cli/request.h"
#include "cli/text.h"
#include "puzzle/model.h"

namespace leapslide::query {
namespace {

using nlohmann::json;

std::optional<Cell> cell_number(const json& value) {
  if (!value.is_number_unsigned() || value > kInfinite) return std::nullopt;
  return value.get<Cell>();
}

std::optional<WrittenMove> json_move(const json& move) {
  if (!move.is_object()) return std::nullopt;
  const json& from = cli::member(move, "from");
  if (move.contains("to")) {
    const auto start = cell_number(from);
    const auto landing = cell_number(move["to"]);
    if (!start || !landing) return std::nullopt;
    return WrittenMove{.place = {{0, *start}}, .landing = landing};
  }
  const json piece = move.value("piece", json(""));
  const json& path = cli::member(move, "path");
  if (!path.is_string()) return std::nullopt;
  WrittenMove written{.piece = piece.is_string() ? piece.get<std::string>() : piece.dump(),
                      .path = path.get<std::string>()};
  if (written.path.find_first_not_of(kPathLetters) != std::string::npos) return std::nullopt;
  if (from.is_null()) return written.piece.empty() ? std::nullopt : std::optional(written);
  if (!from.is_array() || from.size() != 2) return std::nullopt;
  const auto row = cell_number(from[0]);
  const auto column = cell_number(from[1]);
  if (!row || !column) return std::nullopt;
  written.place = {*row, *column};
  return written;
}

// Builds the tree of one move at a time, and of nothing else.
class JsonMoveReader final : public nlohmann::json_sax<json> {
 public:
  JsonMoveReader(SolutionBytes& bytes, SolutionSink& sink) : bytes_(bytes), sink_(sink) {}

  void read() {
    bytes_.allow(kPartBytes);
    std::istream stream(&bytes_);
    json::sax_parse(stream, this);
    if (lists_ == 0) throw InputError(say("this JSON has no list of moves"));
    settle_metric(std::nullopt);
  }

  bool null() override { return scalar(nullptr); }
  bool boolean(bool value) override { return scalar(value); }
  bool number_integer(number_integer_t value) override { return token(value); }
  bool number_unsigned(number_unsigned_t value) override { return token(value); }
  bool number_float(number_float_t value, const string_t& /*text*/) override {
    return token(value);
  }
  bool binary(binary_t& value) override { return scalar(value); }
  bool string(string_t& value) override {
    if (depth_ == 1 && key_ == "metric" && !settled_) {
      settle_metric(static_cast<Metric>(cli::read_choice("metric", value, kMetricNames)));
    }
    return token(value);
  }
  bool key(string_t& name) override {
    key_ = name;
    return true;
  }

  bool start_object(std::size_t /*size*/) override { return open(json::object()); }
  bool end_object() override { return close(); }
  bool start_array(std::size_t /*size*/) override {
    if (list_depth_ != 0 || depth_ > 1 || (depth_ == 1 && key_ != "moves"))
      return open(json::array());
    if (++lists_ > 1) throw InputError(say("this JSON has two lists of moves"));
    if (depth_ == 0) settle_metric(std::nullopt);
    list_depth_ = ++depth_;
    return true;
  }
  bool end_array() override {
    if (depth_ == list_depth_) list_depth_ = 0;
    return close();
  }

  bool parse_error(std::size_t byte, const std::string& /*token*/,
                   const json::exception& error) override {
    const bool overflow = dynamic_cast<const json::out_of_range*>(&error) != nullptr;
    throw InputError(overflow ? say("a number in the JSON is too large")
                              : say("this is not valid JSON, at byte {}", byte));
  }

 private:
  // The parser keeps all that it has read since the last string or number. This leaves room for
  // the longest position in "boards".
  static constexpr std::size_t kPartBytes = 256 << 10;

  void settle_metric(std::optional<Metric> stated) {
    if (!std::exchange(settled_, true)) sink_.metric(stated);
  }

  // Puts a value in its place in the move that is being read.
  json& add(json value) {
    if (open_.empty()) return move_ = std::move(value);
    json& parent = *open_.back();
    return parent.is_array() ? parent.emplace_back(std::move(value))
                             : parent[key_] = std::move(value);
  }

  bool token(json value) {
    if (list_depth_ == 0) bytes_.allow(kPartBytes);
    return scalar(std::move(value));
  }

  bool scalar(json value) {
    if (list_depth_ == 0) return true;
    add(std::move(value));
    if (open_.empty()) hand_on();
    return true;
  }

  bool open(json empty) {
    if (++depth_ > cli::kMaxNesting)
      throw InputError(say("JSON may nest at most {} deep", cli::kMaxNesting));
    if (list_depth_ != 0) open_.push_back(&add(std::move(empty)));
    return true;
  }

  bool close() {
    --depth_;
    if (list_depth_ == 0) return true;
    open_.pop_back();
    if (open_.empty()) hand_on();
    return true;
  }

  void hand_on() {
    ++moves_;
    const std::optional<WrittenMove> written = json_move(move_);
    if (!written) {
      throw InputError(say("move {} is not written as query solve --json writes it: {}", moves_,
                           cli::excerpt(move_.dump())));
    }
    sink_.move(*written);
    bytes_.allow(kPartBytes);
  }

  SolutionBytes& bytes_;
  SolutionSink& sink_;
  unsigned depth_ = 0, list_depth_ = 0;  // the latter is 0 outside the list of moves
  std::string key_;
  json move_;
  std::vector<json*> open_;  // the move and its parts that have yet to close
  std::uint64_t lists_ = 0, moves_ = 0;
  bool settled_ = false;
};

}  // namespace

void read_move_json(SolutionBytes& bytes, SolutionSink& sink) {
  JsonMoveReader(bytes, sink).read();
}

}  // namespace leapslide::query
