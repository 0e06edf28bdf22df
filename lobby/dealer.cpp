#include "dealer.hpp"

#include <algorithm>

namespace wordrace::lobby {
namespace {

constexpr std::size_t spare_cards = 60;
constexpr std::size_t cards_per_word = 3;

}  // namespace

Dealer::Dealer(const Context& context, std::size_t wanted) : language_(context.language()) {
  const Lobby& lobby = context.lobby;
  const int length = lobby.settings.word_length;
  for (const scoring::Word& answer : language_.answers(scoring::Vocabulary::everyday, length))
    scoring::each_different_letter(answer, [&](scoring::Letter letter) { ++answers_with_[letter]; });
  for (const Player& player : lobby.players) {
    for (const Board& board : player.earlier_boards) ++times_dealt_[board.puzzle.answer];
    ++times_dealt_[player.board.puzzle.answer];
  }

  const auto list = lobby.game_list();
  if (!list) familiar_ = language_.answers(scoring::Vocabulary::easy, length);
  std::vector<std::string_view> deck = list ? list->words() : std::vector<std::string_view>{};
  if (!list)
    std::ranges::transform(language_.answers(lobby.settings.vocabulary, length), std::back_inserter(deck),
                           &scoring::Word::text);
  SeededRandom random(context.random.next());
  for (std::size_t fresh = 0; fresh < spare_cards + cards_per_word * wanted && !deck.empty();
       deck.pop_back()) {
    std::swap(deck[random.below(deck.size())], deck.back());
    sample_.push_back(card_of(deck.back()));
    if (!times_dealt_.contains(deck.back())) ++fresh;
  }
}

Dealer::Card Dealer::card_of(std::string_view word) const {
  const scoring::Word tiles = language_.word(word);
  Card card{word, tiles.length(), std::ranges::count(familiar_, word, &scoring::Word::text) > 0, 0};
  scoring::each_different_letter(tiles, [&](scoring::Letter letter) {
    if (const auto found = answers_with_.find(letter); found != answers_with_.end())
      card.commonness += found->second;
  });
  return card;
}

std::string Dealer::any() const {
  const auto fresh =
      std::ranges::find_if(sample_, [&](const Card& card) { return !times_dealt_.contains(card.word); });
  return std::string((fresh == sample_.end() ? sample_.front() : *fresh).word);
}

std::string Dealer::like(std::string_view pattern, const Player& player) {
  const Card model = card_of(pattern);
  const auto unlikeness = [&](const Card& card) {
    const auto has_it = [&](const Board& board) { return board.puzzle.answer == card.word; };
    const auto dealt = times_dealt_.find(card.word);
    return std::tuple(has_it(player.board), std::ranges::count_if(player.earlier_boards, has_it),
                      dealt == times_dealt_.end() ? 0 : dealt->second, std::abs(card.length - model.length),
                      card.is_familiar != model.is_familiar, std::abs(card.commonness - model.commonness));
  };
  const std::string_view word = std::ranges::min(sample_, {}, unlikeness).word;
  ++times_dealt_[word];
  return std::string(word);
}

}  // namespace wordrace::lobby
