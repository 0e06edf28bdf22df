wordrace_module(words SOURCES words/built_in.cpp PUBLIC wordrace_scoring)
wordrace_embed(wordrace_words word_files "${CMAKE_CURRENT_SOURCE_DIR}/words/data"
  FILES guesses.txt everyday.txt easy.txt)

wordrace_module(crypto SOURCES crypto/keys.cpp PUBLIC wordrace_base PRIVATE PkgConfig::sodium)

wordrace_module(metrics SOURCES metrics/metrics.cpp PRIVATE PkgConfig::prometheus)

wordrace_module(net
  SOURCES net/addresses.cpp net/io_loop.cpp
  PUBLIC wordrace_base Boost::headers Threads::Threads
  PRIVATE spdlog::spdlog)

wordrace_module(store
  SOURCES store/ledger.cpp store/local.cpp store/memory.cpp store/sql.cpp store/sqlite.cpp store/sqlite_file.cpp
  PUBLIC wordrace_base
  PRIVATE Boost::headers SQLite::SQLite3 spdlog::spdlog)

wordrace_module(redis
  SOURCES redis/connection.cpp redis/location.cpp redis/store.cpp
  PUBLIC wordrace_store
  PRIVATE wordrace_crypto wordrace_net Boost::url PkgConfig::hiredis spdlog::spdlog)

wordrace_module(stream SOURCES stream/feed.cpp PUBLIC wordrace_base wordrace_metrics)

wordrace_module(rooms
  SOURCES rooms/audience.cpp rooms/budgets.cpp rooms/fair_queue.cpp rooms/journal.cpp rooms/presence.cpp rooms/recaps.cpp rooms/room.cpp
          rooms/room_peers.cpp rooms/room_store.cpp rooms/rooms.cpp
  PUBLIC wordrace_store wordrace_stream wordrace_view
  PRIVATE libcuckoo::libcuckoo spdlog::spdlog)

wordrace_module(http
  SOURCES http/admission.cpp http/message.cpp http/rate_limiter.cpp http/request_reader.cpp
          http/response_head.cpp http/router.cpp http/server.cpp http/session.cpp http/stream_socket.cpp
          http/target.cpp
  PUBLIC wordrace_net wordrace_stream
  PRIVATE wordrace_text Boost::json Boost::url spdlog::spdlog)

wordrace_module(api
  SOURCES api/body.cpp api/game_routes.cpp api/gate.cpp api/invite_routes.cpp api/page_routes.cpp
          api/read_routes.cpp api/routes.cpp api/seat_routes.cpp api/tokens.cpp api/word_routes.cpp
  PUBLIC wordrace_crypto wordrace_http wordrace_json wordrace_rooms
  PRIVATE wordrace_text wordrace_word_file PkgConfig::qrcodegen fmt::fmt)

add_subdirectory(solo)

wordrace_embed_client(wordrace_api)

add_executable(wordrace main.cpp app/app.cpp app/options.cpp app/stalls.cpp app/storage.cpp app/threads.cpp)
target_compile_definitions(wordrace PRIVATE WORDRACE_VERSION="${PROJECT_VERSION}")
target_link_libraries(wordrace PRIVATE wordrace_api wordrace_redis wordrace_solo wordrace_words CLI11::CLI11 spdlog::spdlog)
set_target_properties(wordrace PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
