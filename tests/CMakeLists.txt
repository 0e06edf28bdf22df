find_package(doctest REQUIRED)
find_package(rapidcheck REQUIRED)

file(GLOB_RECURSE unit_sources CONFIGURE_DEPENDS unit/*.cpp)
add_executable(unit_tests ${unit_sources})
target_include_directories(unit_tests PRIVATE . unit ../lobby ../src/api ../src/http ../src/rooms ../src/solo)
target_link_libraries(unit_tests PRIVATE
  wordrace_api wordrace_languages doctest::doctest rapidcheck SQLite::SQLite3 spdlog::spdlog)
target_compile_definitions(unit_tests PRIVATE
  TEST_DATA="${CMAKE_CURRENT_SOURCE_DIR}/data"
  # An optional check, skipped where the file is absent.
  COLOURING_VECTORS="${PROJECT_SOURCE_DIR}/../shared/colouring/vectors.txt")
set_source_files_properties(unit/main.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON) # It compiles doctest itself.
add_test(NAME unit COMMAND unit_tests)

add_executable(simulation simulation/history.cpp simulation/main.cpp simulation/one_truth.cpp simulation/onlooker.cpp
  simulation/openings.cpp simulation/whims.cpp)
target_include_directories(simulation PRIVATE .)
target_link_libraries(simulation PRIVATE wordrace_rooms wordrace_languages spdlog::spdlog)
add_test(NAME simulation COMMAND simulation)
add_test(NAME simulation_with_the_clock_set_back COMMAND simulation 2000 1067)
add_test(NAME simulation_with_a_return_that_the_store_missed COMMAND simulation 2000 1264)

# Also loaded into programs that have no sanitizer's runtime.
add_custom_target(clock_shims)
foreach(name real_timerfd sleeping_machine)
  add_library(${name} MODULE support/${name}.cpp)
  target_compile_options(${name} PRIVATE -fno-sanitize=all)
  target_link_options(${name} PRIVATE -fno-sanitize=all)
  add_dependencies(clock_shims ${name})
endforeach()

foreach(name battles bot_strength)
  add_executable(${name} EXCLUDE_FROM_ALL measure/${name}.cpp)
  target_include_directories(${name} PRIVATE ../lobby)
  target_link_libraries(${name} PRIVATE wordrace_lobby wordrace_languages fmt::fmt)
endforeach()

add_subdirectory(bench)

# Built as libFuzzer programs by the fuzz preset; elsewhere they are only there for the linter.
add_custom_target(fuzzers)
foreach(name request body word_file text stored)
  add_executable(fuzz_${name} EXCLUDE_FROM_ALL fuzz/${name}.cpp)
  target_link_libraries(fuzz_${name} PRIVATE wordrace_api wordrace_languages -fsanitize=fuzzer)
  target_include_directories(fuzz_${name} PRIVATE ../src/api ../src/http)
  set_target_properties(fuzz_${name} PROPERTIES
    OUTPUT_NAME ${name} RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/fuzzers")
  add_dependencies(fuzzers fuzz_${name})
endforeach()
