#include "column_names.hpp"

#include "wordrace/scoring/unicode.hpp"

#include "rows.hpp"

namespace wordrace::word_file {
namespace {

constexpr std::size_t max_name_bytes = 60;

// Each list has a space on both sides of every name.
constexpr std::string_view word_names =
    " word words wort wörter mot mots palabra palabras palavra palavras parola parole woord woorden ord sana"
    " sanat słowo słowa słówko slovo slova szó szavak kelime sözcük cuvânt cuvinte paraula riječ kata từ gair"
    " слово слова дума реч λέξη λέξεις كلمة الكلمة كلمات الكلمات واژه کلمه لفظ מילה מילים शब्द শব্দ சொல்"
    " คำ คำศัพท์ 単語 言葉 ことば 单词 單詞 單字 词语 詞語 词 단어 낱말 ";

constexpr std::string_view likely_word_names =
    " term terms vocabulary vocab spelling spellings wordlist keyword keywords headword lemma answer answers"
    " solution front vokabel vokabeln begriff lösung wortschatz terme vocabulaire término termo termine"
    " vocabulario vocabulário vocabolo термин 語彙 词汇 生词 어휘 ";

constexpr std::string_view language_names =
    " english spanish french german italian portuguese dutch latin russian greek arabic chinese"
    " japanese korean englisch deutsch französisch spanisch latein anglais français allemand"
    " espagnol inglés español francés inglês português inglese italiano engels nederlands"
    " английский русский 英語 日本語 英文 中文 영어 한국어 ";

constexpr std::string_view aside_names =
    " definition definitions meaning meanings translation description example examples sentence"
    " hint clue note notes comment category topic level difficulty length count frequency type pos"
    " question back tags id no nr num number index rank week unit lesson date pronunciation nummer"
    " bedeutung übersetzung beispiel erklärung définition traduction sens exemple numéro"
    " definición significado traducción ejemplo número definição tradução definizione significato"
    " traduzione betekenis vertaling значение перевод определение номер المعنى معنى 意味 読み 番号 释义 意思"
    " 拼音 序号 뜻 의미 번호 ";

bool is_among(std::string_view names, std::string_view name) {
  return name.find(' ') == std::string_view::npos &&
         names.find(' ' + std::string(name) + ' ') != std::string_view::npos;
}

}  // namespace

std::string name_key(std::string_view cell) {
  if (cell.size() > max_name_bytes) return {};
  std::u32string key = text::decode(text::lower(cell.substr(0, cell.find('('))));
  for (char32_t& code_point : key) {
    if (!text::is_letter(code_point) && !text::is_mark(code_point)) code_point = U' ';
  }
  return std::string(trim(text::encode(key)));
}

ColumnName column_name(std::string_view cell) {
  if (cell == "#" || cell == "№") return ColumnName::aside;
  const std::string key = name_key(cell);
  if (key.empty()) return ColumnName::unknown;
  if (is_among(word_names, key)) return ColumnName::words;
  if (is_among(language_names, key)) return ColumnName::language;
  if (key == "word list" || is_among(likely_word_names, key)) return ColumnName::likely_words;
  if (key == "part of speech") return ColumnName::aside;

  // English puts the noun last: `Spelling word` holds words, `Word type` does not.
  const auto parts = split_at(key, " ");
  if (parts.size() > 2) return ColumnName::unknown;
  if (is_among(word_names, parts.back())) return ColumnName::likely_words;
  return is_among(aside_names, parts.back()) ? ColumnName::aside : ColumnName::unknown;
}

}  // namespace wordrace::word_file
