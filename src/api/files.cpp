// The files in the binary.
#include "files.hpp"

#include <algorithm>
#include <array>

#include <fmt/ranges.h>
#define ZLIB_CONST
#include <zlib.h>

namespace wordrace::api {
namespace {

using http::field;

std::string_view content_type(std::string_view name) {
  static constexpr auto types = std::to_array<std::pair<std::string_view, std::string_view>>({
      {".html", "text/html; charset=utf-8"},
      {".js", "text/javascript; charset=utf-8"},
      {".css", "text/css; charset=utf-8"},
      {".svg", "image/svg+xml"},
      {".png", "image/png"},
      {".json", "application/json"},
      {".webmanifest", "application/manifest+json"},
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

std::string gzipped(std::string_view text) {
  constexpr int small_window_as_gzip = 11 + 16;
  constexpr int little_memory = 4;
  z_stream stream{};
  if (deflateInit2(&stream, Z_DEFAULT_COMPRESSION, Z_DEFLATED, small_window_as_gzip, little_memory,
                   Z_DEFAULT_STRATEGY) != Z_OK)
    throw std::bad_alloc();
  const std::unique_ptr<z_stream, decltype(&deflateEnd)> owner(&stream, &deflateEnd);
  std::string packed(deflateBound(&stream, text.size()), '\0');
  stream.next_in = reinterpret_cast<const Bytef*>(text.data());
  stream.avail_in = static_cast<uInt>(text.size());
  stream.next_out = reinterpret_cast<Bytef*>(packed.data());
  stream.avail_out = static_cast<uInt>(packed.size());
  deflate(&stream, Z_FINISH);
  packed.resize(stream.total_out);
  return packed;
}

Response file_response(const Request& request, const EmbeddedFile& file) {
  const bool gzip = accepts_gzip(request);
  const std::string etag = fmt::format(R"("{}{}")", file.hash, gzip ? "-gzip" : "");
  Response response(304);
  if (!request.has_cached(etag)) {
    response = Response(200, content_type(file.name), {std::string(gzip ? file.gzipped : file.bytes)});
    if (gzip) response.set(field::content_encoding, "gzip");
  }
  // Chromium asks for the icon again whenever the address changes.
  response.set(field::cache_control, file.name.starts_with("icon") ? "max-age=86400" : "no-cache");
  response.set(field::etag, etag);
  response.set(field::vary, "Accept-Encoding");
  return response;
}

}  // namespace

const EmbeddedFile* find_file(std::string_view name) {
  const auto files = client_files();
  const auto file = std::ranges::find(files, name, &EmbeddedFile::name);
  return file == files.end() ? nullptr : &*file;
}

Response made_file(const Request& request, std::string_view name, std::string_view text) {
  return file_response(request,
                       {name, text, gzipped(text), fmt::format("{:x}", std::hash<std::string_view>{}(text))});
}

Answer client_file(Backend& /*backend*/, const Request& request) {
  const EmbeddedFile* file = find_file(fmt::to_string(fmt::join(request.arguments, "/")));
  if (!file) co_return Refusal{Fault::not_found, "no_such_file"};
  co_return file_response(request, *file);
}

Answer api_description(Backend& /*backend*/, const Request& request) {
  co_return file_response(request, description_files().front());
}

}  // namespace wordrace::api
