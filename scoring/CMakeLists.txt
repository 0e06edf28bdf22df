wordrace_module(scoring
  SOURCES candidates.cpp colours.cpp dictionary.cpp hard_mode.cpp points.cpp standings.cpp word.cpp word_index.cpp
  PUBLIC wordrace_base Boost::headers
  PRIVATE wordrace_text fmt::fmt)
