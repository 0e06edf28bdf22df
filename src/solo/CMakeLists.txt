# The engines are pure: no I/O, clock or logger.
wordrace_module(solo_jotto SOURCES jotto.cpp PUBLIC wordrace_scoring PRIVATE wordrace_text fmt::fmt)
wordrace_module(solo_tuffle SOURCES tuffle.cpp PUBLIC wordrace_scoring)
wordrace_module(solo_2048 SOURCES twenty48.cpp twenty48_text.cpp PUBLIC wordrace_base PRIVATE fmt::fmt)

wordrace_module(solo
  SOURCES bodies.cpp common.cpp format.cpp jotto_routes.cpp jotto_wishes.cpp routes.cpp shelf.cpp
          tuffle_routes.cpp twenty48_routes.cpp
  PUBLIC wordrace_crypto wordrace_http wordrace_solo_2048 wordrace_solo_jotto wordrace_solo_tuffle wordrace_store
  PRIVATE wordrace_json fmt::fmt)
