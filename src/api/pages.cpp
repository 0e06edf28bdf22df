// The one page of the web client, with what each address and each site adds to its head.
#include <boost/algorithm/string/replace.hpp>
#include <fmt/core.h>

#include "wordrace/base/json.hpp"

#include "files.hpp"
#include "page_words.hpp"

namespace wordrace::api {
namespace {

using http::field;

Response without_final_slash(const Request& request) {
  std::string location = "../" + http::percent_encode(request.path.back());
  char separator = '?';
  for (const auto& [name, value] : request.query)
    location += fmt::format("{}{}={}", std::exchange(separator, '&'), http::percent_encode(name),
                            http::percent_encode(value));
  Response response(308);
  response.set(field::location, location);
  return response;
}

std::string as_html(std::string text) {
  boost::replace_all(text, "&", "&amp;");
  boost::replace_all(text, "<", "&lt;");
  boost::replace_all(text, "\"", "&quot;");
  return text;
}

/// What a chat app shows of a link goes by the address alone. So it can spoil nothing, and tells nobody which
/// codes are in use.
std::string_view kind_of_card(const Request& request) {
  if (request.path.empty()) return "home";
  const std::string& page = request.path[0];
  if (page == "solo") return request.parameter("daily") ? "daily" : "home";
  if (page == "tv" || page == "watch") return "watch";
  return page == "join" || page == "challenge" ? std::string_view(page) : "home";
}

std::string card_for(const Backend& backend, const Request& request, const PageWords& readers) {
  // A chat app's crawler asks for no language, so a shared link names its sender's.
  const auto senders = request.parameter("lang");
  const PageWords& words = senders ? page_words_for(*senders) : readers;
  const std::string card = fmt::format("/cards/{}/", kind_of_card(request));
  const std::string name = as_html(backend.site.shown_name());
  std::string head = fmt::format(R"(<title>{0}</title>
    <meta property="og:site_name" content="{0}">
    <meta property="og:title" content="{1}">
    <meta name="description" property="og:description" content="{2}">
    <meta name="twitter:card" content="summary_large_image">)",
                                 name, as_html(words.at(card + "title")), as_html(words.at(card + "text")));
  if (const auto base = base_url(backend.reach, request, request.header("x-forwarded-prefix").value_or("")))
    head += fmt::format("\n    <meta property=\"og:image\" content=\"{}/static/card.png\">", as_html(*base));
  return head;
}

/// The client reads them, in lib/site.js and lib/catalogues.js.
std::string site_attributes(const Site& site) {
  std::string tags;
  for (const PageWords& each : all_page_words()) tags += (tags.empty() ? "" : " ") + each.tag;
  std::string attributes = fmt::format(R"( data-catalogues="{}")", tags);
  if (site.name) attributes += fmt::format(R"( data-name="{}")", as_html(*site.name));
  if (site.legal_url) attributes += fmt::format(R"( data-legal-url="{}")", as_html(*site.legal_url));
  if (site.admin_token) attributes += " data-has-operator";
  if (!site.has_quick_match) attributes += " data-no-quick-match";
  return attributes;
}

}  // namespace

/// The page finds its files by a relative `<base>`, so it works under any prefix. That base depends on depth.
std::string page_text(const Backend& backend, const Request& request) {
  std::string up;
  for (std::size_t depth = request.has_final_slash ? 0 : 1; depth < request.path.size(); ++depth) up += "../";
  std::string html(find_file("index.html")->bytes);
  const PageWords& words = page_words_for(request.header("accept-language").value_or("en"));
  boost::replace_first(html, R"(lang="en")", fmt::format(R"(lang="{}")", words.tag));
  boost::replace_first(html, "words-en.js", fmt::format("words-{}.js", words.tag));
  boost::replace_first(html, "</noscript>", as_html(words.at("/noscript")) + "</noscript>");
  boost::replace_first(html, "</p>", as_html(words.at("/too_old")) + "</p>");
  boost::replace_first(html, "<title>wordrace</title>", card_for(backend, request, words));
  boost::replace_first(html, R"(<base href="./")", fmt::format(R"(<base href="{}")", up.empty() ? "./" : up));
  boost::replace_first(html, "<html", "<html" + site_attributes(backend.site));
  return html;
}

Answer page(Backend& backend, const Request& request) {
  if (request.has_final_slash) co_return without_final_slash(request);
  Response response = made_file(request, "index.html", page_text(backend, request));
  response.set(field::vary, "Accept-Encoding, Accept-Language");
  const std::string_view kind = kind_of_card(request);
  if (kind == "watch") http::protect_document(response, /*allow_added_styles=*/true);
  // Under a sub-path no crawler reads our robots.txt.
  if (!request.path.empty() && request.path[0] != "solo") response.set("X-Robots-Tag", "noindex");
  co_return response;
}

Answer manifest(Backend& backend, const Request& request) {
  json::array icons;
  for (const int size : {192, 512}) {
    for (const char* purpose : {"any", "maskable"}) {
      icons.push_back({{"src", fmt::format("static/icon-{}.png", size)},
                       {"sizes", fmt::format("{0}x{0}", size)},
                       {"type", "image/png"},
                       {"purpose", purpose}});
    }
  }
  const std::string text = json_object({{"name", backend.site.shown_name()},
                                        {"start_url", "./"},
                                        {"display", "standalone"},
                                        {"background_color", "#1f1747"},
                                        {"theme_color", "#1f1747"},
                                        {"icons", icons}});
  co_return made_file(request, "app.webmanifest", text);
}

Answer robots(Backend& /*backend*/, const Request& /*request*/) {
  co_return Response(200, "text/plain; charset=utf-8", {std::string(robots_files().front().bytes)});
}

}  // namespace wordrace::api
