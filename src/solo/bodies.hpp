#pragma once

#include "wordrace/base/time.hpp"

#include "2048/game.hpp"
#include "jotto/game.hpp"
#include "tuffle/game.hpp"

/// The JSON that each API's clients expect. Every text that is passed in is valid UTF-8.
namespace wordrace::solo {

std::string jotto_body(const jotto::Game& game, std::string_view token);
std::string jotto_error(unsigned status, std::string_view message, std::string_view detail, Time now);

std::string tuffle_body(const tuffle::Game& game);
std::string tuffle_error(std::string_view message);

std::string twenty48_body(const twenty48::Game& game, std::string_view id);
std::string twenty48_error(std::string_view message);

/// Such as 2026-03-01, in UTC.
std::string iso_date(Time time);

}  // namespace wordrace::solo
