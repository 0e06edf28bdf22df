#include "site_secrets.hpp"

#include "room_request.hpp"

namespace wordrace::api {
namespace {

/// Once an address has sent too many wrong ones, the right one must be refused too, or the refusal would tell
/// them apart.
Result<Done> check_secret(Backend& backend, const Request& request, const limits::Rate& wrong_tries,
                          const std::optional<std::string>& given, const std::string& secret, Refusal wrong) {
  if (!given) return wrong;
  if (const auto wait = backend.limiter.wait(wrong_tries, request.client))
    return Refusal{Fault::rate_limited, "too_many_wrong_secrets", {}, *wait};
  // Signatures are of one length and are compared in constant time.
  if (backend.keys.verify("site secret", *given, backend.keys.sign("site secret", secret))) return Done{};
  backend.limiter.spend(wrong_tries, request.client);
  return wrong;
}

}  // namespace

Result<Done> check_has_operator(const Backend& backend) {
  return backend.site.admin_token ? Result<Done>(Done{}) : Refusal{Fault::not_found, "no_such_address"};
}

Result<Done> check_admin_token(Backend& backend, const Request& request) {
  if (auto exists = check_has_operator(backend); !exists) return exists;
  return check_secret(backend, request, limits::wrong_admin_tokens, token_of(request),
                      *backend.site.admin_token, {Fault::bad_token, "not_admin_token"});
}

Result<Done> check_create_password(Backend& backend, const Request& request) {
  if (!backend.site.create_password) return Done{};
  const auto given = request.header("x-create-password");
  return check_secret(backend, request, limits::wrong_passwords, given, *backend.site.create_password,
                      {Fault::password_needed, given ? "wrong_password" : "password_needed"});
}

}  // namespace wordrace::api
