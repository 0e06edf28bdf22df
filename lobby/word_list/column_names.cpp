#include "column_names.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "wordrace/scoring/unicode.hpp"

#include "rows.hpp"

namespace wordrace::word_file {
namespace {

constexpr std::size_t max_name_bytes = 60;

// Each list has a space on both sides of every name.
constexpr auto word_names = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"en", " word words "},
    {"ar", " كلمة الكلمة كلمات الكلمات "},
    {"da", " ord "},
    {"de", " wort wörter "},
    {"el", " λέξη λέξεις "},
    {"es", " palabra palabras "},
    {"fr", " mot mots "},
    {"it", " parola parole "},
    {"nl", " woord woorden "},
    {"pl", " słowo słowa słówko "},
    {"pt", " palavra palavras "},
    {"ro", " cuvânt cuvinte "},
    {"ru", " слово слова "},
    {"sv", " ord "},
    {"tr", " kelime sözcük "},
    {"",
     " sana sanat slovo slova szó szavak paraula riječ kata từ gair дума реч واژه کلمه لفظ מילה מילים शब्द শব্দ"
     " சொல் คำ คำศัพท์ 単語 言葉 ことば 单词 單詞 單字 词语 詞語 词 단어 낱말 "},
});

constexpr std::string_view likely_word_names =
    " term terms vocabulary vocab spelling spellings wordlist keyword keywords headword lemma answer answers"
    " solution front vokabel vokabeln begriff lösung wortschatz terme vocabulaire término termo termine"
    " vocabulario vocabulário vocabolo термин 語彙 词汇 生词 어휘 ";

constexpr std::string_view language_names =
    " english spanish french german italian portuguese dutch latin russian greek arabic chinese"
    " japanese korean englisch deutsch französisch spanisch latein anglais français allemand"
    " espagnol inglés español francés inglês português inglese italiano engels nederlands"
    " английский русский 英語 日本語 英文 中文 영어 한국어 ";

constexpr std::string_view clue_names =
    " definition definitions meaning meanings translation description hint clue question back bedeutung"
    " übersetzung erklärung définition traduction sens definición significado traducción definição tradução"
    " definizione significato traduzione betekenis vertaling значение перевод определение المعنى معنى 意味 "
    "释义"
    " 意思 뜻 의미 ";

/// These are everyday words too, so they choose among a header's names but never make a row a header.
constexpr std::string_view hint_names =
    " pista dica indice indizio hinweis tipp wskazówka ledtråd ipucu подсказка ";

constexpr std::string_view aside_names =
    " example examples sentence note notes comment category topic level difficulty length count frequency"
    " type pos tags id no nr num number index rank week unit lesson date pronunciation nummer beispiel"
    " exemple numéro ejemplo número номер 読み 番号 拼音 序号 번호 ";

bool is_among(std::string_view names, std::string_view name) {
  return name.find(' ') == std::string_view::npos &&
         names.find(' ' + std::string(name) + ' ') != std::string_view::npos;
}

bool is_word_name(std::string_view key) {
  return std::ranges::any_of(word_names, [&](const auto& names) { return is_among(names.second, key); });
}

}  // namespace

std::string name_key(std::string_view cell) {
  if (cell.size() > max_name_bytes) return {};
  std::u32string key = text::decode(text::lower(cell.substr(0, cell.find('('))));
  std::erase(key, U'\u0307');  // The dot that is left of a Turkish İ.
  for (char32_t& code_point : key) {
    if (!text::is_letter(code_point) && !text::is_mark(code_point)) code_point = U' ';
  }
  return std::string(trim(text::encode(key)));
}

ColumnName column_name(std::string_view cell) {
  if (cell == "#" || cell == "№") return ColumnName::aside;
  const std::string key = name_key(cell);
  if (key.empty()) return ColumnName::unknown;
  if (is_word_name(key)) return ColumnName::words;
  if (is_among(language_names, key)) return ColumnName::language;
  if (key == "word list" || is_among(likely_word_names, key)) return ColumnName::likely_words;
  if (key == "part of speech") return ColumnName::aside;

  // English puts the noun last: `Spelling word` holds words, `Word type` does not.
  const auto parts = split_at(key, " ");
  if (parts.size() > 2) return ColumnName::unknown;
  if (is_word_name(parts.back())) return ColumnName::likely_words;
  const bool is_aside = is_among(clue_names, parts.back()) || is_among(aside_names, parts.back());
  return is_aside ? ColumnName::aside : ColumnName::unknown;
}

bool names_clues(std::string_view cell) {
  const std::string key = name_key(cell);
  const std::string noun = key.substr(key.rfind(' ') + 1);
  return !noun.empty() && (is_among(clue_names, noun) || is_among(hint_names, noun));
}

bool means_words(std::string_view cell, std::string_view language_tag) {
  return std::ranges::any_of(word_names, [&](const auto& names) {
    return names.first == language_tag && is_among(names.second, name_key(cell));
  });
}

}  // namespace wordrace::word_file
