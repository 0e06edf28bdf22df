// A JSON body, read as each kind of field and as settings.
#include "body.hpp"

#include "wordrace/http/sentences.hpp"
#include "wordrace/lobby/decide.hpp"
#include "wordrace/scoring/unicode.hpp"

#include "fuzz.hpp"

namespace {

struct EachKind {
  std::string name;
  std::optional<int> row;
  std::optional<bool> playing;
  std::optional<wordrace::lobby::Phase> phase;
  std::optional<boost::json::object> settings;
};
BOOST_DESCRIBE_STRUCT(EachKind, (), (name, row, playing, phase, settings))

}  // namespace

void fuzz(std::string_view bytes) {
  using namespace wordrace;
  const auto fields = api::read_body<EachKind>(bytes);
  expect(text::is_valid(fields ? fields->name : http::english(fields.error())));
  if (const auto patch = api::read_object(bytes)) {
    const auto settings = lobby::patched({}, *patch);
    expect(settings ? lobby::is_in_range(*settings) : text::is_valid(http::english(settings.error())));
  }
}
