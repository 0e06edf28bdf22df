#pragma once

#include <string>
#include <string_view>
#include <vector>

/// What fills one tile, in any language. static/word/letters.js repeats these rules, and
/// tests/data/tiles.json holds both to the same cases.
namespace wordrace::scoring {

/// Each letter with its marks, joiners and conjuncts. Graphemes would not do: they differ between versions of
/// Unicode, and so between a browser and the server. Only text that is not all letters is split into those.
std::vector<std::string_view> tiles_of(std::string_view text);

/// In three spellings a sign of punctuation is part of the word: `м'яч`, `ג׳ירפה`, `col·legi`. Unicode has a
/// letter that looks like each, and a letter can have a tile and a key.
std::string with_signs_as_letters(std::string_view item);

/// Without vowel points, stress marks, joiners and half-spaces.
std::string without_points(std::string_view text);
/// What makes no difference in any language: `without_points`, with final forms and the Persian kaf as their
/// letters.
std::string plain_letters(std::string_view text);
/// `plain_letters` without accents either.
std::string bare_letters(std::string_view text);

}  // namespace wordrace::scoring
