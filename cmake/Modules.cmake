# wordrace_module(<name> [FOLDER <folder>] [PUBLIC ...] [PRIVATE ...]) makes the target wordrace_<name> of every
# source in the folder, or of headers alone.
#
# Its public headers are include/wordrace/<name>. Each module is given an include root that holds
# only that folder, so including a module without depending on it does not compile.
function(wordrace_module name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "FOLDER" "PUBLIC;PRIVATE")
  set(root "${PROJECT_BINARY_DIR}/include/${name}")
  file(MAKE_DIRECTORY "${root}/wordrace")
  file(CREATE_LINK "${PROJECT_SOURCE_DIR}/include/wordrace/${name}" "${root}/wordrace/${name}" SYMBOLIC)
  if(arg_FOLDER)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS "${arg_FOLDER}/*.cpp")
    add_library(wordrace_${name} STATIC ${sources})
    target_include_directories(wordrace_${name} PUBLIC "${root}" PRIVATE "${arg_FOLDER}")
    target_link_libraries(wordrace_${name} PUBLIC ${arg_PUBLIC} PRIVATE ${arg_PRIVATE})
  else()
    add_library(wordrace_${name} INTERFACE)
    target_include_directories(wordrace_${name} INTERFACE "${root}")
    target_link_libraries(wordrace_${name} INTERFACE ${arg_PUBLIC})
  endif()
endfunction()
