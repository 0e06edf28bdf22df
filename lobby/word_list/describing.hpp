#pragma once

#include "wordrace/lobby/word_file.hpp"

#include "entries.hpp"
#include "source.hpp"

/// Tells the host how a file was read.
namespace wordrace::word_file {

std::string table_note(const Reading& reading, const Table& table, Sheet::Kind kind);
std::string list_note(const List& list, std::size_t lines);

/// Sentences, each after a space, on what was changed or is in doubt.
std::string remarks(const Reading& reading, const Source& source, const scoring::Language& language);

std::vector<ShownColumn> shown_columns(std::span<const Row> rows, std::optional<std::size_t> header);

}  // namespace wordrace::word_file
