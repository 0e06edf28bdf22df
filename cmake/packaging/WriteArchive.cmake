# Run by the target `archive`: packs the program with its loader, every library that it needs, and their licences.
cmake_minimum_required(VERSION 3.25)
set(stage "${build}/archive")
set(top "${stage}/wordrace")
file(REMOVE_RECURSE "${stage}")
execute_process(COMMAND "${CMAKE_COMMAND}" --install "${build}" --component program --strip --prefix "${stage}/installed"
                OUTPUT_QUIET COMMAND_ERROR_IS_FATAL ANY)
file(MAKE_DIRECTORY "${top}/lib")
file(RENAME "${stage}/installed/bin/wordrace" "${top}/lib/wordrace")
file(RENAME "${stage}/installed/share/doc/wordrace" "${top}/doc")
file(COPY_FILE "${launcher}" "${top}/wordrace")

file(GET_RUNTIME_DEPENDENCIES EXECUTABLES "${top}/lib/wordrace" RESOLVED_DEPENDENCIES_VAR libraries)
file(COPY /usr/share/common-licenses DESTINATION "${top}/doc/libraries")
foreach(library IN LISTS libraries)
  file(REAL_PATH "${library}" real)
  cmake_path(GET library FILENAME name)
  file(COPY_FILE "${real}" "${top}/lib/${name}")

  cmake_path(GET real FILENAME real_name)
  execute_process(COMMAND dpkg-query --search "*/x86_64-linux-gnu/${real_name}" OUTPUT_VARIABLE owner COMMAND_ERROR_IS_FATAL ANY)
  string(REGEX MATCH "^[^:]+" package "${owner}")
  # The exact version, by which Debian gives out its source.
  execute_process(COMMAND dpkg-query --show "${package}" OUTPUT_VARIABLE version COMMAND_ERROR_IS_FATAL ANY)
  file(READ "/usr/share/doc/${package}/copyright" notice)
  file(WRITE "${top}/doc/libraries/${package}.txt" "From the Debian package ${version}\n${notice}")
endforeach()

execute_process(COMMAND tar --create --gzip --owner=0 --group=0 --file "${build}/wordrace-linux-x86_64.tar.gz" wordrace
                WORKING_DIRECTORY "${stage}" COMMAND_ERROR_IS_FATAL ANY)
file(REMOVE_RECURSE "${stage}")
