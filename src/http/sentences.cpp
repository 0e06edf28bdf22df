// Fills in sentences.json, the English for refusals and for remarks on a word list. Clients rely on the
// reasons: never rename one.
#include "wordrace/http/sentences.hpp"

#include <array>

#include <fmt/args.h>
#include <fmt/ranges.h>

#include "wordrace/base/embedded.hpp"
#include "wordrace/base/json.hpp"

namespace wordrace::http {
namespace {

using Arguments = fmt::dynamic_format_arg_store<fmt::format_context>;

void add(Arguments& arguments, const std::string& name, std::int64_t number) {
  static constexpr std::array words{"two",   "three", "four", "five",   "six",   "seven",
                                    "eight", "nine",  "ten",  "eleven", "twelve"};
  const auto index = static_cast<std::size_t>(number - 2);
  arguments.push_back(fmt::arg(name.c_str(), number));
  arguments.push_back(
      fmt::arg((name + "_spelled").c_str(), index < words.size() ? words[index] : std::to_string(number)));
  arguments.push_back(fmt::arg((name + "_s").c_str(), number == 1 ? "" : "s"));
}

void add(Arguments& arguments, const std::string& name, std::string text) {
  if (name == "why") text = english(text);
  if (name == "letter" && text.size() == 1) text[0] = static_cast<char>(std::toupper(text[0]));
  arguments.push_back(fmt::arg(name.c_str(), text));
}

void add(Arguments& arguments, const std::string& name, const Parameter::Texts& choices) {
  std::string list;
  for (const std::string& choice : choices)
    list += fmt::format("{}\"{}\"", list.empty() ? "" : &choice == &choices.back() ? " or " : ", ", choice);
  add(arguments, name, list);
}

void add(Arguments& arguments, const std::string& name, const Parameter::Numbers& numbers) {
  add(arguments, name, fmt::format("{}", fmt::join(numbers, ", ")));
}

}  // namespace

std::string english(std::string_view reason, std::span<const Parameter> parameters) {
  static const json::value sentences = json::parse(sentence_files().front().bytes);
  Arguments arguments;
  for (const Parameter& parameter : parameters)
    std::visit([&](const auto& value) { add(arguments, std::string(parameter.name), value); },
               parameter.value);
  return fmt::vformat(std::string_view(sentences.at(reason).as_string()), arguments);
}

json::object parameters_of(std::span<const Parameter> parameters) {
  json::object values;
  for (const Parameter& parameter : parameters)
    std::visit([&](const auto& value) { values[parameter.name] = json::value_from(value); }, parameter.value);
  return values;
}

}  // namespace wordrace::http
