// Short texts from outside: guesses, names, codes, tokens, addresses and the store's URL.
#include "wordrace/languages/built_in.hpp"
#include "wordrace/lobby/names.hpp"
#include "wordrace/scoring/colours.hpp"
#include "wordrace/scoring/decency.hpp"
#include "wordrace/scoring/unicode.hpp"
#include "wordrace/store/redis.hpp"
#include "wordrace/system/addresses.hpp"

#include "fuzz.hpp"
#include "tokens.hpp"

void fuzz(std::string_view bytes) {
  using namespace wordrace;
  static const crypto::Keys keys(crypto::Keys::new_secret());
  expect(text::is_valid(text::excerpt(bytes)));
  if (const auto word = scoring::Word::parse(bytes)) {
    const auto again = scoring::Word::parse(word->text());
    expect(again && *again == *word && scoring::colour(*again, *word).solved());
  }
  if (const auto name = lobby::clean_name(bytes)) {
    const auto again = lobby::clean_name(*name);
    scoring::is_rude_name(*name, languages::english());
    expect(again && *again == *name && text::is_valid(text::fold(*name)));
  }
  if (const auto code = lobby::clean_code(bytes)) expect(lobby::clean_code(*code) == code);
  expect(!api::read_token(keys, "K7MQ2X", bytes) && !api::read_watch_id(keys, bytes));
  if (const auto network = net::Network::parse(bytes)) expect(network->contains(network->address));
  if (const auto location = redis::Location::parse(bytes)) expect(location->port != 0);
}
