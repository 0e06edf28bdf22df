#include "samples.hpp"

namespace wordrace::word_file::samples {
namespace {

TEST_CASE("an article is dropped, and the host is told") {
  const std::string list = "el gato\nune pomme\ndas Buch\nto climb\nl’école\navec";
  CHECK(outcome(list, "fr") == "gato pomme buch climb école avec");
  CHECK(reading(list, "fr").articles_dropped == 5);
  CHECK(note(reading(list, "fr")).find("dropped from 5 words") != std::string::npos);
  CHECK(outcome("El gato\nLa mesa\ncorrer", "es") == "gato mesa correr");
  CHECK(outcome("o gato\nas casas", "pt") == "gato casas");
}

TEST_CASE("a title, a name or a phrase does not lose its first word") {
  CHECK(outcome("The Pond\notter\nLos Angeles\nas well\nheron\nnewt\nthe big one") ==
        "otter heron newt [1 The Pond] [3 Los Angeles] [4 as well] [7 the big one]");
}

TEST_CASE("the column of words is the one that the lobby's dictionary knows") {
  CHECK(outcome("das Buch - książka\nder Tisch - stół\ndie Blume - kwiat", "de") == "buch tisch blume");
  CHECK(outcome("das Buch - książka\nder Tisch - stół\ndie Blume - kwiat", "pl") == "książka stół kwiat");
  CHECK(outcome("Sueco;Español;Clase\nskriva;escribir;verbo\nvacker;bonito;adjetivo", "sv") ==
        "skriva vacker");
  CHECK(outcome("ardilla, squirrel\noveja, sheep\ncaballo, horse", "es") == "ardilla oveja caballo");
  CHECK(outcome("squirrel,ardilla,écureuil\nsheep,oveja,mouton\nhorse,caballo,cheval", "es") ==
        "ardilla oveja caballo");

  const Reading overruled = reading("Word,Meaning\nsquirrel,ardilla\nsheep,oveja", "es");
  CHECK(overruled.column == "Meaning");
  CHECK(overruled.other_reading.value().column == 1);
}

TEST_CASE("columns that the dictionary knows alike stay as they look") {
  CHECK(outcome("perro, gato, mesa\nsilla, libro, nube", "es") == "perro gato mesa silla libro nube");
  CHECK(outcome("Pista,Palabra\nladra,perro\nmaúlla,gato", "es") == "perro gato");
  CHECK(reading("otter,furry\nheron,tall").other_reading.value().column == 0);
  CHECK(reading("otter, heron\nnewt, toad").other_reading.value().column == 1);
  CHECK_FALSE(reading("otter, heron, newt\ntoad, frog, carp").other_reading);
  CHECK_FALSE(reading("Word,Hint\notter,furry\nheron,tall").other_reading);
}

TEST_CASE("in English the dictionary only suggests another column") {
  const Reading read = reading("ardilla,squirrel\noveja,sheep\ncaballo,horse");
  CHECK(read.words == std::vector<std::string>{"ardilla", "oveja", "caballo"});
  CHECK(read.other_reading.value().column == 2);
}

TEST_CASE("languages' names and tags are a header") {
  CHECK(outcome("english,german,use_en,use_de\nkettle,kessel,Put it on.,Er ist an.\nspoon,löffel,A b,C d") ==
        "kettle spoon");
  CHECK(outcome("es|en\noveja|sheep\ncaballo|horse", "es") == "oveja caballo");
  CHECK(outcome("en-GB;pt-BR\nsheep;ovelha\nhorse;cavalo", "pt") == "ovelha cavalo");
  CHECK(outcome("polski;niemiecki\nowca;Schaf\nkrowa;Kuh", "pl") == "owca krowa");
  CHECK(outcome("es,it\nSchaf,sheep\nKuh,cow", "de") == "es schaf kuh");
  CHECK(outcome("polaco,Polish\nsueco,Swedish\nturco,Turkish", "es") == "polaco sueco turco");
}

TEST_CASE("a first word that could be a header is kept, or else offered") {
  CHECK(outcome("parole\nfenêtre\ncuisine", "fr") == "parole fenêtre cuisine");
  CHECK(outcome("parole\nfinestra\ncucina", "it") == "finestra cucina");
  CHECK(outcome("parole\nfinestra\ncucina") == "finestra cucina");
  CHECK(reading("mot\nfenêtre\ncuisine", "fr").other_reading.value().header == false);
  CHECK(reading("OVEJA,SHEEP\nvaca,cow\ncaballo,horse", "es").other_reading.value().header == false);

  const Reading rare = reading("zorblat,an alien\noveja,it is woolly\ncaballo,it is fast", "es");
  CHECK(rare.words.front() == "zorblat");
  CHECK(rare.other_reading.value().header == true);
}

TEST_CASE("words are spelled by the language's rules") {
  CHECK(outcome("KIRMIZI\nİPEK\nIlık", "tr") == "kırmızı ipek ılık");
  CHECK(outcome("KELİME;ANLAM\nILIK;warm\nİPEK;silk", "tr") == "ılık ipek");
  CHECK(outcome("cœur\nsœur", "fr") == "coeur soeur");
  CHECK(outcome("offrir [qch]\tto offer\nvoir [qn]\tto see\nlire\tto read", "fr") == "offrir voir lire");
}

TEST_CASE("a sign that belongs to a spelling becomes a letter") {
  CHECK(outcome("п'ять\nім’я\nצ׳יפס\nNOVEL·LA\ndon't") == "пʼять імʼя צʹיפס noveŀla [5 don't]");
}

TEST_CASE("letters from outside the alphabet are reported") {
  const Reading read = reading("niño\nżaba\ncafé", "es");
  CHECK(read.words.size() == 3);
  CHECK(read.foreign_letters == std::vector<std::string>{"ż"});
  CHECK(note(read).find("(ż)") != std::string::npos);
}

TEST_CASE("an assumed encoding that gives foreign letters is refused") {
  CHECK(is_refused("r\xEAka\ndom\n", "“rêka”", "pl"));
  CHECK(is_refused("kap\xFD\nelma\n", "“kapý”", "tr"));
  CHECK(outcome("r\xEAka\ndom\n", "pl", {.charset = "windows-1250"}) == "ręka dom");
  CHECK(outcome("ni\xF1o\nsof\xE1\n", "es") == "niño sofá");
}

}  // namespace
}  // namespace wordrace::word_file::samples
