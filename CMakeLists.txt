cmake_minimum_required(VERSION 3.25)
project(wordrace VERSION 0.1.0 DESCRIPTION "A real-time multiplayer word game in one binary" LANGUAGES CXX)

option(WORDRACE_TESTS "Build the tests" ON)
option(WORDRACE_WERROR "Treat warnings as errors" OFF)
set(WORDRACE_SANITIZERS "" CACHE STRING "A value for -fsanitize=, such as address,undefined")

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "The kind of build" FORCE)
endif()

include(cmake/Compiler.cmake)
include(cmake/Dependencies.cmake)
include(cmake/Modules.cmake)
include(cmake/Embed.cmake)
include(cmake/Client.cmake)

# First, as Ninja starts its jobs in this order and the unit tests take long to compile.
if(WORDRACE_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()

# These three are pure: no I/O, clock, logger or thread.
wordrace_module(base PUBLIC Boost::json)
add_subdirectory(scoring)
add_subdirectory(lobby)

add_subdirectory(src)
add_subdirectory(cmake/packaging)
