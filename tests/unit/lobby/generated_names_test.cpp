#include <doctest/doctest.h>

#include "wordrace/languages/built_in.hpp"
#include "wordrace/lobby/names.hpp"
#include "wordrace/scoring/decency.hpp"

namespace wordrace::lobby {

TEST_CASE("each language has decent generated names for all the runs of a challenge") {
  const scoring::Languages& built_in = languages::built_in();
  SeededRandom random(1);
  for (const std::string& tag : built_in.tags()) {
    NameSet taken;
    for (int runs = 0; runs < 500; ++runs) {
      const std::string name = generate_name(random, taken, tag);
      INFO(tag, ": ", name);
      taken.add(name);
      CHECK(is_generated(name));
      CHECK_FALSE(scoring::is_rude_name(name, built_in.get(tag, scoring::Accents::usual)));
    }
  }
}

TEST_CASE("a language without a catalogue gets English names") {
  SeededRandom first(1);
  SeededRandom second(1);
  CHECK(generate_name(first, {}, "eo") == generate_name(second, {}, "en"));
  CHECK_FALSE(is_generated("Brisk Ada"));
}

}  // namespace wordrace::lobby
