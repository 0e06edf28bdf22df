#include "keyboard.hpp"

#include <algorithm>
#include <array>
#include <set>

#include "wordrace/scoring/unicode.hpp"

namespace wordrace::lobby {
namespace {

constexpr std::size_t max_keys = 200;
/// A keyboard is filled up with decoys to about this size, and no further.
constexpr std::size_t keys_with_decoys = 100;

/// Smaller alphabets come before those that overlap them.
constexpr auto alphabets = std::to_array<std::string_view>({
    "äöüß",
    "áéíñóúü",
    "åäöæø",
    "ăâîșț",
    "čćđšž",
    "àèéìòù",
    "àáâãçéêíóôõú",
    "àâæçèéêëîïôœùûüÿ",
    "çğıöşü",
    "ąćęłńóśźż",
    "áéíóöőúüű",
    "ąčęėįšūųž",
    "áæðéíóöúýþ",
    "āčēģīķļņšūž",
    "áčďéěíňóřšťúůýž",
    "áäčďéíĺľňóôŕšťúýž",
    "αάβγδεέζηήθιίϊΐκλμνξοόπρσςτυύϋΰφχψωώ",
    "абвгдеёжзийклмнопрстуфхцчшщъыьэюя",
    "абвгґдеєжзиіїйклмнопрстуфхцчшщьюя",
    "абвгдеёжзійклмнопрстуўфхцчшыьэюя",
    "абвгдђежзијклљмнњопрстћуфхцчџш",
    "אבגדהוזחטיכךלמםנןסעפףצץקרשת",
    "ءآأؤإئابةتثجحخدذرزسشصضطظعغفقكلمنهوىي",
    "آابپتثجچحخدذرزژسشصضطظعغفقکگلمنوهی",
    "աբգդեզէըթժիլխծկհձղճմյնշոչպջռսվտրցւփքօֆև",
    "აბგდევზთიკლმნოპჟრსტუფქღყშჩცძწჭხჯჰ",
    "あいうえおかきくけこさしすせそたちつてとなにぬねのはひふへほまみむめもやゆよらりるれろわをん",
    "がぎぐげござじずぜぞだぢづでどばびぶべぼぱぴぷぺぽっゃゅょ",
    "アイウエオカキクケコサシスセソタチツテトナニヌネノハヒフヘホマミムメモヤユヨラリルレロワヲンー",
    "ガギグゲゴザジズゼゾダヂヅデドバビブベボパピプペポッャュョァィゥェォヴ",
});

using Letters = std::set<std::string_view>;

/// The alphabet that holds the most of `missing`, or none.
std::vector<std::string_view> best_alphabet(const Letters& missing) {
  std::vector<std::string_view> best;
  std::ptrdiff_t most = 0;
  for (const std::string_view alphabet : alphabets) {
    auto letters = text::graphemes(alphabet);
    const auto held = std::ranges::count_if(letters, [&](auto letter) { return missing.contains(letter); });
    if (held <= most) continue;
    most = held;
    best = std::move(letters);
  }
  return best;
}

/// The letters that differ from `letter` only in their first code point, within its aligned block of `size`.
/// Every letter of a block gives the same ones, so they do not tell which was asked for.
std::vector<std::string> neighbours(std::string_view letter, char32_t size) {
  std::vector<std::string> found;
  std::u32string parts = text::decode(letter);
  const char32_t first = parts[0] - parts[0] % size;
  for (parts[0] = first; parts[0] < first + size; ++parts[0]) {
    std::string other = text::encode(parts);
    if (text::is_letter(parts[0]) && text::lower(other) == other) found.push_back(std::move(other));
  }
  return found;
}

}  // namespace

std::vector<std::string> keys_for(const std::vector<std::string>& words) {
  Letters unhidden;
  for (const std::string& word : words) {
    if (text::is_ascii(word)) continue;
    for (const std::string_view letter : text::graphemes(word)) {
      if (letter.size() > 1) unhidden.insert(letter);
    }
  }
  std::set<std::string> keys(unhidden.begin(), unhidden.end());
  const auto add = [&](std::string_view letter) {
    if (keys.size() < max_keys) keys.emplace(letter);
  };
  for (auto alphabet = best_alphabet(unhidden); !alphabet.empty(); alphabet = best_alphabet(unhidden)) {
    for (const std::string_view letter : alphabet) {
      unhidden.erase(letter);
      add(letter);
    }
  }
  char32_t block = 16;
  while (block > 1 && block * unhidden.size() > keys_with_decoys) block /= 2;
  for (const std::string_view letter : unhidden) std::ranges::for_each(neighbours(letter, block), add);

  std::vector<std::string> sorted(keys.begin(), keys.end());
  sorted.resize(std::min(sorted.size(), max_keys));
  return sorted;
}

}  // namespace wordrace::lobby
