#include "puzzle/model.h"

namespace leapslide {

Puzzle::Puzzle(std::unique_ptr<Model> model) : model_(std::move(model)) {}
Puzzle::Puzzle(const Puzzle& other) : notes(other.notes), model_(other.model_->clone()) {}
Puzzle::Puzzle(Puzzle&&) noexcept = default;
Puzzle& Puzzle::operator=(const Puzzle& other) { return *this = Puzzle(other); }
Puzzle& Puzzle::operator=(Puzzle&&) noexcept = default;
Puzzle::~Puzzle() = default;
std::unique_ptr<Puzzle> Puzzle::clone() const { return std::make_unique<Puzzle>(*this); }

std::string_view Puzzle::kind() const { return model_->kind(); }
Rules Puzzle::rules() const { return model_->rules(); }
unsigned Puzzle::columns() const { return model_->columns(); }
Picture Puzzle::picture() const { return model_->picture(); }
std::string Puzzle::notation() const { return model_->notation(); }
std::string Puzzle::goal_notation() const { return model_->goal_notation(); }
bool Puzzle::at_goal() const { return model_->at_goal(); }
std::vector<Move> Puzzle::legal_moves() const { return model_->legal_moves(); }
std::optional<Step> Puzzle::play(Move move) { return model_->play(move); }

}  // namespace leapslide
