#include "wordrace/lobby/names.hpp"

#include "table.hpp"

namespace wordrace::lobby {
namespace {

TEST_CASE("a name is kept whole, less what could disturb the page around it") {
  CHECK(*clean_name("  Jose\u0301 ") == "José");
  CHECK(*clean_name("مريم") == "مريم");
  CHECK(*clean_name("👨‍👩‍👧‍👦") == "👨‍👩‍👧‍👦");
  CHECK(*clean_name("<b>x</b>") == "<b>x</b>");
  CHECK(*clean_name("a\xE2\x80\xAE\r\nb\xE2\x80\xAC") == "ab");
  CHECK(clean_name(std::string(20, 'x')));
  std::string tower = "a";
  while (tower.size() < 16'000) tower += "\u0301\u0323";
  for (const std::string& typed :
       std::vector<std::string>{"", " ", "\u200B", "\u3164", "\u2800", "\xFF", std::string(21, 'x'), tower}) {
    CHECK(clean_name(typed).error().fault == Fault::bad_name);
  }
}

TEST_CASE("a code is found whatever its case, spaces and hyphens") {
  CHECK(clean_code(" k7m-q2x ") == "K7MQ2X");
  CHECK_FALSE(clean_code("K7MQ2"));
  CHECK_FALSE(clean_code("K7MQ2A"));
}

TEST_CASE("names that look the same are the same") {
  Table table;
  for (const char* twin : {"ANA", "Ana\u200B", "Ａna"})
    CHECK(table.refusal(nobody, Join{7, twin}) == Fault::name_taken);
  table.must(ana, ChangeSeat{ana, "ANA"});
  CHECK(table[ana].name == "ANA");
}

TEST_CASE("joining again with the same key finds the same seat, even once the lobby is locked") {
  Table table;
  const PlayerId ben = table.must(nobody, Join{7, "Ben"}).seated;
  table.must(ana, ChangeSettings{{{"locked", true}}});
  const Decision again = table.must(nobody, Join{7, "Ben"});
  CHECK(again.seated == ben);
  CHECK(again.records.empty());
  CHECK(table.refusal(nobody, Join{8, "Cy"}) == Fault::lobby_locked);
}

TEST_CASE("a player's id is not given out again") {
  Table table;
  const PlayerId ben = table.join("Ben");
  table.must(ben, Remove{ben});
  CHECK(table.join("Ben") == ben + 1);
}

TEST_CASE("a name that the host chose, or that was generated, is not the player's to change") {
  Table table;
  const PlayerId ben = table.join("Ben");
  table.must(ana, ChangeSeat{ben, "Benjamin"});
  CHECK(table.refusal(ben, ChangeSeat{ben, "Ben"}) == Fault::not_host);

  table.must(ana, ChangeSettings{{{"generated_names", true}}});
  const PlayerId cy = table.join("Cy");
  CHECK(table[cy].name != "Cy");
  CHECK(table.refusal(cy, ChangeSeat{cy, "Cy"}) == Fault::not_host);
}

TEST_CASE("an absent host is replaced after a minute, and the creator gets the role back") {
  Table table;
  table.must(ana, AddBot{});
  const PlayerId ben = table.join("Ben");
  const PlayerId cy = table.join("Cy");
  table.toggle_away(ben);
  table.toggle_away(ana);
  table.wait(59s);
  CHECK(table.lobby.host == ana);
  table.wait(1s);
  CHECK(table.lobby.host == cy);
  CHECK(table.refusal(cy, Remove{ana}) == Fault::not_host);
  CHECK(table.refusal(cy, ChangeSeat{ana, "Gone"}) == Fault::not_host);
  table.toggle_away(ana);
  CHECK(table.lobby.host == ana);
}

TEST_CASE("a host without a board stays host however long they are away") {
  Table table({}, false);
  table.join("Ben");
  table.toggle_away(ana);
  table.wait(1h);
  CHECK(table.lobby.host == ana);
}

TEST_CASE("when the host leaves and nobody is present, the first to come is host") {
  Table table;
  const PlayerId ben = table.join("Ben");
  table.toggle_away(ben);
  table.must(ana, Remove{ana});
  CHECK_FALSE(table.lobby.host);
  table.toggle_away(ben);
  CHECK(table.lobby.host == ben);
}

TEST_CASE("between games a full lobby gives away a long-empty seat, but never the creator's") {
  Table table({{"max_players", 2}});
  const PlayerId ben = table.join("Ben");
  table.toggle_away(ana);
  table.wait(10min);
  CHECK(table.refusal(nobody, Join{9, "Cy"}) == Fault::lobby_full);
  table.toggle_away(ben);
  table.wait(2min);
  CHECK(table.refusal(nobody, Join{9, "Cy"}) == Fault::lobby_full);
  table.wait(1s);
  const PlayerId cy = table.join("Cy");
  CHECK_FALSE(table.lobby.find(ben));
  CHECK(table.lobby.host == cy);
}

TEST_CASE("a patch with one bad field changes nothing and names the field") {
  Table table;
  const auto detail = [&](const std::string& name, const boost::json::value& value) {
    return http::english(table.send(ana, ChangeSettings{{{"hard_mode", true}, {name, value}}}).error());
  };
  CHECK(detail("rounds", 21) == "rounds must be a whole number from 1 to 20.");
  CHECK(detail("locked", 1) == "locked must be true or false.");
  CHECK(detail("mode", "duel") == R"(mode must be "race", "knockout" or "battle".)");
  CHECK(detail("colour", true) == R"(There is no setting "colour".)");
  CHECK_FALSE(table.lobby.settings.hard_mode);
}

TEST_CASE("the keyboard's extra letters do not spell out a short list") {
  CHECK(HostList({"planet"}).extra_letters().empty());
  CHECK(HostList({"дом"}).extra_letters() == HostList({"кот", "лес"}).extra_letters());
  CHECK(HostList({"año"}).extra_letters().size() == 7);
  CHECK(HostList({"año", "niño", "planet"}).needs_any_guess(languages::english()));
  CHECK_FALSE(HostList({"año", "orbit", "comet", "planet"}).needs_any_guess(languages::english()));
}

}  // namespace
}  // namespace wordrace::lobby
