#pragma once

#include <string>
#include <string_view>
#include <vector>

#include <boost/json/value.hpp>

/// What the page says before any script runs, from each catalogue's page.json.
namespace wordrace::api {

struct PageWords {
  std::string tag;
  boost::json::value words;

  /// The text at a JSON pointer, such as `/cards/join/title`.
  std::string at(std::string_view pointer) const;
};

/// English comes first.
const std::vector<PageWords>& all_page_words();

/// The best for a list of languages as Accept-Language writes it, and else English.
const PageWords& page_words_for(std::string_view wanted);

}  // namespace wordrace::api
