add_library(bench_net STATIC EXCLUDE_FROM_ALL native/net.cpp)

add_executable(bench_floor EXCLUDE_FROM_ALL native/floor.cpp)
target_link_libraries(bench_floor PRIVATE bench_net)

add_executable(bench_load EXCLUDE_FROM_ALL
  native/crowd.cpp native/game.cpp native/load.cpp native/requests.cpp native/stream.cpp native/transcript.cpp)
target_link_libraries(bench_load PRIVATE bench_net)
