wordrace_module(lobby
  SOURCES apply.cpp bots.cpp deadlines.cpp decide.cpp format.cpp guesses.cpp host_list.cpp hosting.cpp keys.cpp
          lobby.cpp names.cpp recap.cpp rounds.cpp seats.cpp settings.cpp upgrade.cpp
  PUBLIC wordrace_scoring Boost::headers
  PRIVATE wordrace_json wordrace_text fmt::fmt)
