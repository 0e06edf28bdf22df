// The languages that a lobby can play in.
#include "wordrace/base/json.hpp"
#include "wordrace/base/number.hpp"

#include "room_request.hpp"

namespace wordrace::api {
namespace {

constexpr auto background_kind = rooms::FairQueue::Kind::languages;

json::value describe(const scoring::Language& language) {
  const scoring::Alphabet& alphabet = language.alphabet();
  return {{"tag", alphabet.tag},
          {"name", alphabet.name},
          {"direction", alphabet.direction},
          {"keyboard", json::value_from(alphabet.keyboard)},
          {"lengths", json::value_from(language.lengths())},
          {"folds", json::value_from(alphabet.folds)},
          {"expansions", json::value_from(alphabet.expansions)}};
}

}  // namespace

Answer list_languages(Backend& backend, const Request& request) {
  if (const auto allowed = backend.limiter.allow(limits::reads, request.client); !allowed)
    co_return allowed.error();
  // The first request reads every language's answers, to count them.
  const auto list = [&languages = backend.languages] {
    static const auto body = [&] {
      json::array all;
      for (const std::string& tag : languages.tags()) all.push_back(describe(languages.glance_at(tag)));
      return std::make_shared<const std::string>(json_object({{"languages", all}}));
    }();
    return json_response(200, "", body);
  };
  co_return co_await in_background<Response>(backend, request, background_kind, 1, list);
}

Answer list_answers(Backend& backend, const Request& request) {
  if (const auto allowed = backend.limiter.allow(limits::reads, request.client); !allowed)
    co_return allowed.error();
  const std::string& tag = request.arguments[0];
  if (!backend.languages.has(tag))
    co_return Refusal{Fault::not_found, "no_such_language", {{"choices", backend.languages.tags()}}};
  const auto length = read_number("length", request.parameter("length").value_or("5"),
                                  scoring::min_word_length, scoring::max_word_length);
  if (!length) co_return length.error();
  const scoring::Language& language = backend.languages.get(tag, scoring::Accents::usual);
  const scoring::WordList answers = language.answers(scoring::Vocabulary::everyday, *length);
  json::array words;
  if (answers.size() >= scoring::fewest_answers) {
    for (const scoring::Word& answer : answers) words.emplace_back(answer.text());
  }
  co_return json_response(200, json_object({{"words", words}}));
}

}  // namespace wordrace::api
