wordrace_module(system FOLDER system
  PUBLIC wordrace_base Threads::Threads
  PRIVATE PkgConfig::prometheus PkgConfig::sodium spdlog::spdlog)

wordrace_module(store FOLDER store
  PUBLIC wordrace_system
  PRIVATE Boost::url OpenSSL::SSL PkgConfig::hiredis SQLite::SQLite3 spdlog::spdlog)

wordrace_module(rooms FOLDER rooms
  PUBLIC wordrace_lobby wordrace_store
  PRIVATE libcuckoo::libcuckoo spdlog::spdlog)

wordrace_module(http FOLDER http
  PUBLIC wordrace_system
  PRIVATE Boost::url spdlog::spdlog)

# Asio keeps two small frames for reuse, and a request has more and larger ones.
target_compile_definitions(wordrace_http PUBLIC BOOST_ASIO_DISABLE_AWAITABLE_FRAME_RECYCLING)
wordrace_embed(wordrace_http sentence_files "${CMAKE_CURRENT_SOURCE_DIR}/http" FILES sentences.json)
wordrace_module(solo FOLDER solo
  PUBLIC wordrace_http wordrace_scoring wordrace_store
  PRIVATE fmt::fmt)

wordrace_module(api FOLDER api
  PUBLIC wordrace_http wordrace_rooms wordrace_solo
  PRIVATE ICU::uc PkgConfig::qrcodegen spdlog::spdlog ZLIB::ZLIB)
wordrace_embed(wordrace_api robots_files "${CMAKE_CURRENT_SOURCE_DIR}/api" FILES robots.txt)
wordrace_embed_translated(wordrace_api page_word_files page.json)
wordrace_embed(wordrace_api description_files "${PROJECT_SOURCE_DIR}/docs" GZIP FILES openapi.json)
wordrace_embed_client(wordrace_api)

# Apart from the program, so that the tests can play in the same languages.
wordrace_module(languages FOLDER app/languages PUBLIC wordrace_scoring PRIVATE fmt::fmt)
set(language_folder "${PROJECT_SOURCE_DIR}/scoring/languages")
file(GLOB language_files CONFIGURE_DEPENDS RELATIVE "${language_folder}" "${language_folder}/*/language.json"
     "${language_folder}/*/guesses.dawg" "${language_folder}/*/*.txt")
list(FILTER language_files EXCLUDE REGEX "^licences/")
list(PREPEND language_files en/language.json) # The default comes first.
list(REMOVE_DUPLICATES language_files)
wordrace_embed(wordrace_languages language_files "${language_folder}" FILES ${language_files})

file(GLOB app_sources CONFIGURE_DEPENDS app/*.cpp)
add_executable(wordrace main.cpp ${app_sources})
target_compile_definitions(wordrace PRIVATE WORDRACE_VERSION="${PROJECT_VERSION}")
target_link_libraries(wordrace PRIVATE wordrace_api wordrace_languages Boost::url CLI11::CLI11 spdlog::spdlog)
# Requests in flight hold many small objects, which cost glibc's allocator an eighth of a busy core.
if(NOT WORDRACE_SANITIZERS) # They bring their own.
  target_link_libraries(wordrace PRIVATE mimalloc)
endif()
# Compiled from its headers, Boost.JSON can be inlined: a move makes four documents out of many small calls.
if(CMAKE_INTERPROCEDURAL_OPTIMIZATION AND Boost_USE_STATIC_LIBS)
  file(CONFIGURE OUTPUT boost_json.cpp CONTENT "#include <boost/json/src.hpp>\n")
  target_sources(wordrace PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/boost_json.cpp")
endif()
set_target_properties(wordrace PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
