// The web client, served from the binary.
#include <algorithm>
#include <array>

#include <fmt/ranges.h>

#include "wordrace/base/embedded.hpp"

#include "handlers.hpp"

namespace wordrace::api {
namespace {

using http::field;

std::string_view content_type(std::string_view name) {
  static constexpr auto types = std::to_array<std::pair<std::string_view, std::string_view>>({
      {".html", "text/html; charset=utf-8"},
      {".js", "text/javascript; charset=utf-8"},
      {".css", "text/css; charset=utf-8"},
      {".svg", "image/svg+xml"},
  });
  const auto* type =
      std::ranges::find_if(types, [&](const auto& each) { return name.ends_with(each.first); });
  return type == types.end() ? "application/octet-stream" : type->second;
}

bool accepts_gzip(const Request& request) {
  std::string codings(request.header("accept-encoding").value_or(""));
  std::erase(codings, ' ');
  const std::size_t start = codings.find("gzip");
  if (start == std::string::npos) return false;
  const std::string gzip = codings.substr(start, codings.find(',', start) - start);
  return !gzip.starts_with("gzip;q=") || gzip.find_first_of("123456789") != std::string::npos;
}

const EmbeddedFile* find_file(std::string_view name) {
  const auto files = client_files();
  const auto file = std::ranges::find(files, name, &EmbeddedFile::name);
  return file == files.end() ? nullptr : &*file;
}

Result<Response> file_response(const Request& request, std::string_view name) {
  const EmbeddedFile* file = find_file(name);
  if (!file) return Refusal{Fault::not_found, "no_such_file"};

  const bool gzip = accepts_gzip(request);
  const std::string etag = fmt::format(R"("{}{}")", file->hash, gzip ? "-gzip" : "");
  Response response(304);
  if (!request.has_cached(etag)) {
    response = Response(200, content_type(name), {std::string(gzip ? file->gzipped : file->bytes)});
    if (gzip) response.set(field::content_encoding, "gzip");
  }
  // Chromium asks for the icon again whenever the address changes.
  response.set(field::cache_control, name == "icon.svg" ? "max-age=86400" : "no-cache");
  response.set(field::etag, etag);
  response.set(field::vary, "Accept-Encoding");
  return response;
}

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

}  // namespace

/// The page finds its files by a relative `<base>`, so it works under any prefix. That base depends on depth.
Answer page(Backend& /*backend*/, const Request& request) {
  if (request.has_final_slash) co_return without_final_slash(request);
  const bool nested = request.path.size() > 1;
  auto response = file_response(request, nested ? "nested.html" : "index.html");
  if (nested && (request.path[0] == "tv" || request.path[0] == "watch"))
    http::protect_document(*response, /*allow_added_styles=*/true);
  co_return response;
}

Answer client_file(Backend& /*backend*/, const Request& request) {
  co_return file_response(request, fmt::to_string(fmt::join(request.arguments, "/")));
}

/// The same page for an address of any depth. Its script sees that the address is wrong, and offers a way on.
std::string lost_page(const Request& request) {
  constexpr std::string_view base = R"(<base href=")";
  std::string up;
  for (std::size_t depth = request.has_final_slash ? 0 : 1; depth < request.path.size(); ++depth) up += "../";
  std::string html(find_file("index.html")->bytes);
  return html.insert(html.find(base) + base.size(), up);
}

}  // namespace wordrace::api
