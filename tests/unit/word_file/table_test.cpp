#include "samples.hpp"

namespace wordrace::word_file::samples {
namespace {

TEST_CASE("only a table's column of words counts") {
  for (const std::string gap : {",", ";", "\t", "|", ", ", "    ", "，"}) {
    CAPTURE(gap);
    const Reading read =
        reading(fmt::format("Home{0}Word{0}Hint\nholt{0}otter{0}furry\nnest{0}heron{0}tall", gap));
    CHECK(read.words == std::vector<std::string>{"otter", "heron"});
    CHECK(read.is_table);
    CHECK(read.column == "Word");
    CHECK(read.skipped_count == 0);
  }
}

TEST_CASE("a table may have one column") {
  CHECK(outcome("Word\notter\nheron") == "otter heron");
  CHECK(reading("words\notter\nheron").column == "words");
  CHECK(outcome(",word\n0,otter\n1,heron") == "otter heron");
  CHECK(outcome("Pond life\n\nWord\notter\nheron") == "otter heron [1 Pond life]");
  CHECK(outcome("Words\notter, heron, newt\ntoad, frog, carp") ==
        "otter heron newt toad frog carp [1 Words]");
}

TEST_CASE("a header is known in other languages and by other names") {
  for (const std::string header :
       {"Bedeutung;Wort", "Significado;Palabra", "перевод;СЛОВО", "意味;単語", "Clue;Answer",
        "Word type;Spelling word", "Definition;Animal", "Home;Word (English)"}) {
    CAPTURE(header);
    CHECK(outcome(header + "\nholt;otter\nnest;heron") == "otter heron");
  }
}

TEST_CASE("a header of unknown names is known by how it differs from its rows") {
  CHECK(outcome("sıra;hayvan\n1;otter\n2;heron") == "otter heron");
  CHECK(outcome("Animal,Home\notter,holt\nheron,nest") == "otter heron");
  CHECK(outcome("Spanish,English\nNutria,Otter\nGarza,Heron") == "nutria garza");
  CHECK(outcome("| beast | home |\n|---|:-:|\n| **otter** | holt |\n| heron | nest |") == "otter heron");
  CHECK(outcome("Term,Animal\nSpring 2025,otter\nSpring 2025,heron") == "otter heron");
}

TEST_CASE("what stands around a table is reported") {
  CHECK(outcome("Vocabulary,,\nClass,Owls,\n,,\nNr,Word,Hint\n1,otter,furry\n2,,tall\n3,newt,small") ==
        "otter newt [1 Vocabulary] [2 Class,Owls,] [6 2,,tall]");
  CHECK(outcome("Word,Hint\notter,furry\nWord,Hint\nheron,tall") == "otter heron [3 Word,Hint]");
  CHECK(outcome("Word,Uses\notter,2\nheron,3\nTotal,5") == "otter heron [4 Total,5]");
  CHECK(outcome("Ponds\notter,a furry swimmer\nheron,a tall bird") == "otter heron [1 Ponds]");
  CHECK(outcome("#separator:tab\n#html:false\notter\tfurry\nheron\ttall") ==
        "otter heron [1 #separator:tab] [2 #html:false]");
  CHECK(outcome("#\tAnimal\n1\totter\n2\theron") == "otter heron");
  CHECK(outcome("sep=;\nWord;Hint\notter;furry, wet\nx;") == "otter [4 x]");
}

TEST_CASE("quoted cells may hold separators, quotes and line breaks") {
  CHECK(outcome("Hint,Word\n\"furry,\nwet \"\"dog\"\"\",otter\n\"tall\" , \"heron\"\nsmall,x") ==
        "otter heron [5 x]");
  CHECK(outcome("otter\t\"furry\nwet\nsleek\"\nheron\t\"tall\ngrey\"") == "otter heron");
  CHECK(outcome("\"Word,Hint\"\n\"otter,\"\"furry, wet\"\"\"\n\"heron,tall\"") == "otter heron");
}

TEST_CASE("a spreadsheet's error in another column costs no word") {
  CHECK(outcome("Nr,Word\n#N/A,otter\n#REF!,heron\n####,newt") == "otter heron newt");
}

TEST_CASE("a stray quote swallows no rows") {
  CHECK(outcome("Word,Hint\notter,\"furry\nheron,40\" tall\nnewt,\"small\"") == "otter heron newt");
}

TEST_CASE("a table without a header gives its first column of words, and says so") {
  CHECK(outcome("otter\ta furry, wet swimmer\nheron\ta tall bird") == "otter heron");
  CHECK(outcome("1,otter,furry; wet\n2,heron,tall; grey") == "otter heron");
  CHECK(outcome("a furry swimmer;otter\na tall bird;heron") == "otter heron");
  CHECK(outcome("noun,otter\nnoun,heron\nverb,swim\nnoun,newt") == "otter heron swim newt");
  CHECK(outcome("otter,12\nheron,7") == "otter heron");
  CHECK(outcome("otter,a swimmer\nword,a unit of speech\nheron,a bird") == "otter word heron");
  CHECK(outcome("up,down\nfront,back\nin,out") == "up front in");

  const Reading pairs = reading("nutria,otter\ngarza,heron");
  CHECK(pairs.words == std::vector<std::string>{"nutria", "garza"});
  CHECK(pairs.is_table);
  CHECK_FALSE(pairs.column);
  CHECK(note(pairs).find("only column 1") != std::string::npos);
}

TEST_CASE("definitions after a dash, colon or bracket are left out") {
  for (const std::string mark : {" - ", " – ", "—", ": ", "：", " = ", " -> ", " (n.) ", " (n.) - "}) {
    CAPTURE(mark);
    CHECK(outcome(fmt::format("otter{0}furry, wet - and shy\nheron{0}a bird: tall\nnewt", mark)) ==
          "otter heron newt");
  }
  CHECK(outcome("Pond words\n1.\t**otter**: a swimmer\n2.\t**heron**: a bird") ==
        "otter heron [1 Pond words]");
  CHECK(outcome("otter - a swimmer\nheron – a bird\nnewt- small\ntoad - warty") == "otter heron newt toad");
  CHECK(outcome("Word - Meaning\notter - a swimmer\nheron - a bird") == "otter heron");
  CHECK(outcome("- **otter:** a swimmer\n- **heron:** a bird") == "otter heron");
}

TEST_CASE("words may run across a table, or fill several like columns") {
  CHECK(outcome("Word,otter,heron,newt\nHint,furry,tall,small") == "otter heron newt");
  CHECK(outcome("Word 1,Hint,Word 2,Hint\notter,furry,heron,tall\nnewt,small") == "otter heron newt");
}

}  // namespace
}  // namespace wordrace::word_file::samples
