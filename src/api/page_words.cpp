#include "page_words.hpp"

#include <algorithm>

#include <unicode/localematcher.h>

#include "wordrace/base/embedded.hpp"
#include "wordrace/base/json.hpp"

namespace wordrace::api {
namespace {

icu::LocaleMatcher matcher_of_catalogues() {
  icu::LocaleMatcher::Builder builder;
  for (const PageWords& each : all_page_words()) builder.addSupportedLocale(icu::Locale(each.tag.c_str()));
  // As in the client, another region's form of a language will do, but a neighbouring language will not.
  builder.setMaxDistance(icu::Locale("pt_PT"), icu::Locale("pt"));
  UErrorCode status = U_ZERO_ERROR;
  return builder.build(status);
}

}  // namespace

std::string PageWords::at(std::string_view pointer) const {
  return json::value_to<std::string>(words.at_pointer(pointer));
}

const std::vector<PageWords>& all_page_words() {
  static const std::vector<PageWords> all = [] {
    std::vector<PageWords> read;
    for (const EmbeddedFile& file : page_word_files())
      read.push_back({std::string(file.folder()), json::parse(file.bytes)});
    return read;
  }();
  return all;
}

const PageWords& page_words_for(std::string_view wanted) {
  static const icu::LocaleMatcher matcher = matcher_of_catalogues();
  constexpr std::size_t longest_list = 200;
  UErrorCode status = U_ZERO_ERROR;
  const icu::Locale* best =
      matcher.getBestMatchForListString(std::string(wanted.substr(0, longest_list)), status);
  if (!best) return all_page_words().front();
  return *std::ranges::find(all_page_words(), std::string_view(best->getName()), &PageWords::tag);
}

}  // namespace wordrace::api
