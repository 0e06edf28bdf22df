#pragma once

#include "wordrace/http/message.hpp"
#include "wordrace/http/sentences.hpp"
#include "wordrace/solo/handlers.hpp"

/// What the three APIs' handlers share.
namespace wordrace::solo {

using http::Answer;
using http::Request;
using http::Response;
using Saved = Result<SavedGames::Stored>;

/// These count the request against its address's rate, and refuse if that is used up.
Result<Done> spend_start(SoloGames& games, const Request& request,
                         const limits::Rate& rate = limits::solo_starts);
Result<Done> spend_move(SoloGames& games, const Request& request);

http::Async<Saved> create(SavedGames& games, std::string game);
http::Async<Saved> update(SavedGames& games, std::string id, SavedGames::Change change);

/// A JSON response that lacks only its body. Limits and store failures keep their usual status and
/// Retry-After; any other refusal gets `status`.
Response refusal_head(const Refusal& refusal, unsigned status);

/// Adds a header that pages of other origins may read.
Response with_exposed(Response response, std::string_view name, std::string_view value);

}  // namespace wordrace::solo
