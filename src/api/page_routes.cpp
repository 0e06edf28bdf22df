// The web client, served from the binary.
#include <algorithm>
#include <array>

#include <fmt/format.h>

#include "wordrace/base/embedded.hpp"

#include "gate.hpp"

namespace wordrace::api {
namespace {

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

bool accepts_gzip(const http::Request& request) {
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

http::Response file_response(const http::Request& request, std::string_view name) {
  const EmbeddedFile* file = find_file(name);
  if (!file) return http::problem({Fault::not_found, "There is no such file."});

  const bool gzip = accepts_gzip(request);
  const std::string etag = fmt::format(R"("{}{}")", file->hash, gzip ? "-gzip" : "");
  // Chromium asks for the icon again whenever the address changes.
  http::Response response{.status = 304, .cache_control = name == "icon.svg" ? "max-age=86400" : "no-cache"};
  if (!http::is_cached(request, etag)) {
    response.status = 200;
    response.content_type = content_type(name);
    response.body = gzip ? file->gzipped : file->bytes;
    if (gzip) response.add_header("Content-Encoding", "gzip");
  }
  response.add_header("ETag", etag).add_header("Vary", "Accept-Encoding");
  return response;
}

/// The page finds its files by a relative `<base>`, so it works under any prefix. That base depends on depth.
void serve_page(const CallPtr& call) {
  const http::Request& request = call->request;
  if (request.has_final_slash) {
    std::string location = "../" + http::percent_encode(request.path.back());
    char separator = '?';
    for (const auto& [name, value] : request.query) {
      location += fmt::format("{}{}={}", std::exchange(separator, '&'), http::percent_encode(name),
                              http::percent_encode(value));
    }
    return call->respond(http::Response{.status = 308}.add_header("Location", location));
  }
  const bool nested = request.path.size() > 1;
  http::Response page = file_response(request, nested ? "nested.html" : "index.html");
  page.allows_added_styles = nested && (request.path[0] == "tv" || request.path[0] == "watch");
  call->respond(std::move(page));
}

/// The same page for an address of any depth. Its script sees that the address is wrong, and offers a way on.
std::string lost_page(const http::Request& request) {
  constexpr std::string_view base = R"(<base href=")";
  std::string up;
  for (std::size_t depth = request.has_final_slash ? 0 : 1; depth < request.path.size(); ++depth) up += "../";
  std::string page(find_file("index.html")->bytes);
  return page.insert(page.find(base) + base.size(), up);
}

}  // namespace

void add_page_routes(http::Router& router) {
  for (const std::string_view page :
       {"/", "/play", "/solo", "/join/{code}", "/tv/{code}", "/watch/{watch}"}) {
    router.add("GET", page, serve_page);
  }
  router.add("GET", "/static/*", [](const CallPtr& call) {
    call->respond(file_response(call->request, fmt::to_string(fmt::join(call->arguments, "/"))));
  });
  router.set_lost_page(lost_page);
}

}  // namespace wordrace::api
