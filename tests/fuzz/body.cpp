// A JSON body, read as each kind of field and as settings.
#include "body.hpp"

#include "wordrace/scoring/unicode.hpp"

#include "fuzz.hpp"

void fuzz(std::string_view bytes) {
  using namespace wordrace;
  api::Body body(bytes);
  expect(text::is_valid(body.text("name").value_or("")));
  body.integer("row");
  body.flag("playing");
  for (const auto& patch : {body.settings(), body.settings("settings")}) {
    const auto settings = lobby::patched({}, patch);
    expect(settings ? settings->rounds >= 1 && settings->rounds <= 20
                    : text::is_valid(settings.error().detail));
  }
  expect(!body.fault() || text::is_valid(body.fault()->detail));
}
