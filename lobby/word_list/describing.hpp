#pragma once

#include "wordrace/lobby/word_file.hpp"

#include "entries.hpp"
#include "source.hpp"

/// Tells the host how a file was read.
namespace wordrace::word_file {

Remark table_remark(const Reading& reading, const Table& table, Sheet::Kind kind);
Remark list_remark(const List& list, std::size_t lines);

/// On what was changed or is in doubt.
void add_remarks(Reading& reading, const Source& source, const scoring::Language& language);

std::vector<ShownColumn> shown_columns(std::span<const Row> rows, std::optional<std::size_t> header);

}  // namespace wordrace::word_file
