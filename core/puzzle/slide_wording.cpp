#include "puzzle/slide_wording.h"

#include <map>

#include "puzzle/writing.h"

namespace leapslide {
namespace {

constexpr std::size_t kLongestWrittenPath = 100'000;

// In the order of kPathLetters.
std::array<Message, 4> direction_words() {
  return {say("up"), say("down"), say("left"), say("right")};
}

class SlideWriter {
 public:
  SlideWriter(const Puzzle& puzzle, Translator translator, RoleOf role_of)
      : translator_(translator), columns_(puzzle.columns()) {
    std::ranges::transform(direction_words(), directions_.begin(), translator.translate);
    const Picture picture = puzzle.picture();
    for (const Piece& piece : picture.pieces) {
      const std::string name = translator.show_name(piece.name);
      const auto [label, fresh] = labels_.try_emplace(piece.name, Label{name});
      if (!fresh) {
        label->second = {name, true};
      } else if (const auto role = role_of != nullptr ? role_of(piece, picture) : std::nullopt) {
        label->second.text += ' ' + translator.translate(*role);
      }
    }
  }

  // The pieces of a push are named in the order in which they could move one by one.
  std::string operator()(std::span<const Step> push) const {
    const char* const between = translator_.into_chinese ? "、" : " ";
    std::string subject, path;
    for (const Step& step : push) {
      const auto& [label, shared] = labels_.at(step.piece);
      subject.append(subject.empty() ? "" : between).append(label);
      if (!shared) continue;
      const Cell row = step.move.from / columns_, column = step.move.from % columns_;
      subject += '(' + std::to_string(row + 1) + ',' + std::to_string(column + 1) + ')';
    }
    for (const char letter : push.front().path) {
      path.append(path.empty() ? "" : between).append(translator_.into_chinese ? "向" : "");
      path += directions_[kPathLetters.find(letter)];
    }
    if (!translator_.into_chinese) return subject + ' ' + path;
    return translator_.translate(say("{} moves {}", subject, path));
  }

 private:
  struct Label {
    std::string text;
    bool shared = false;  // several pieces have this name, so a move must say which
  };

  Translator translator_;
  unsigned columns_;
  std::map<std::string, Label> labels_;
  std::array<std::string, 4> directions_;
};

}  // namespace

MoveWriter slide_writer(const Puzzle& puzzle, Translator translator, RoleOf role_of) {
  return SlideWriter(puzzle, translator, role_of);
}

SlideReader::SlideReader(const Picture& picture, Translator chinese) {
  for (const Piece& piece : picture.pieces) names_.push_back(piece.name);
  std::ranges::sort(names_, std::greater(), &std::string::size);
  std::ranges::transform(direction_words(), directions_.begin(), [&](const Message& word) {
    const std::string own = chinese.translate(word);
    return std::array{word.text(), own, "向" + own, "往" + own};
  });
}

// Case is ignored only where no name fits exactly.
std::optional<std::string> SlideReader::take_name(MoveText& text) const {
  for (const std::string& name : names_) {
    if (text.rest().starts_with(name) && text.take(name)) return name;
  }
  for (const std::string& name : names_) {
    if (text.take(name)) return name;
  }
  return std::nullopt;
}

std::optional<WrittenMove> SlideReader::take_place_and_path(MoveText& text,
                                                            std::string piece) const {
  WrittenMove move{.piece = std::move(piece)};
  while (text.take(" ")) continue;
  if (text.take("(")) {
    const std::optional<Cell> row = text.take_coordinate();
    const std::optional<Cell> column = text.take_coordinate();
    if (!row || !column || !text.take(")")) return std::nullopt;
    move.place = {*row, *column};
  }
  move.path = take_path(text);
  if (move.path.size() == kLongestWrittenPath) return std::nullopt;
  return move;
}

std::string SlideReader::take_path(MoveText& text) const {
  std::string path;
  // A piece may be named 上, so the path ends at the word that closes a Chinese move.
  while (path.size() < kLongestWrittenPath && !text.take("移动") && text.skip_filler()) {
    const auto direction =
        std::ranges::find_if(directions_, [&](const auto& words) { return text.take_any(words); });
    if (direction == directions_.end()) break;
    path += kPathLetters[direction - directions_.begin()];
  }
  if (!path.empty()) return path;
  for (; path.size() < kLongestWrittenPath && text.begins_with_any("UDLRudlr"); text.skip(1)) {
    path += to_upper(text.rest().front());
  }
  return path;
}

}  // namespace leapslide
