# wordrace_embed(<target> <function> <folder> [GZIP] FILES <path>...) compiles files into a target as
#   std::span<const wordrace::EmbeddedFile> wordrace::<function>();
# Each path is relative to <folder>, and is the name that the file is known by.
function(wordrace_embed target function folder)
  cmake_parse_arguments(PARSE_ARGV 3 arg "GZIP" "" "FILES")
  set(output "${CMAKE_CURRENT_BINARY_DIR}/${function}.cpp")
  set(inputs "")
  foreach(file IN LISTS arg_FILES)
    cmake_path(ABSOLUTE_PATH file BASE_DIRECTORY "${folder}")
    list(APPEND inputs "${file}")
  endforeach()
  find_program(LIBDEFLATE_GZIP libdeflate-gzip REQUIRED)
  set(script "${PROJECT_SOURCE_DIR}/cmake/WriteEmbedded.cmake")
  add_custom_command(
    OUTPUT "${output}"
    COMMAND "${CMAKE_COMMAND}" "-Dfunction=${function}" "-Dfolder=${folder}" "-Dfiles=${arg_FILES}"
            "-Dgzip=${arg_GZIP}" "-Dpacker=${LIBDEFLATE_GZIP}" "-Doutput=${output}" -P "${script}"
    DEPENDS ${inputs} "${script}"
    VERBATIM)
  target_sources(${target} PRIVATE "${output}")
  # Link-time optimisation cannot see what the assembler defines.
  set_source_files_properties("${output}" PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON COMPILE_OPTIONS -fno-lto)
endfunction()
