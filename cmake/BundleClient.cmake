# Run at build time by wordrace_embed_client: makes the few files that a browser loads.
include("${CMAKE_CURRENT_LIST_DIR}/Client.cmake")
set(browsers --target=chrome85,safari14,firefox79)

# Sets `variable` to what esbuild makes of the other arguments.
function(compile variable)
  execute_process(
    COMMAND "${esbuild}" --charset=utf8 --log-level=warning ${ARGN}
    WORKING_DIRECTORY "${source}"
    OUTPUT_VARIABLE output
    COMMAND_ERROR_IS_FATAL ANY)
  set(${variable} "${output}" PARENT_SCOPE)
endfunction()

# Each part is made to import the whole of app.js. What they all share is then exactly that, in one chunk.
set(scratch "${bundle}.scratch")
file(REMOVE_RECURSE "${scratch}")
foreach(part file IN ZIP_LISTS client_parts client_part_files)
  string(REGEX REPLACE ".*=" "" module "${part}")
  file(WRITE "${scratch}/${file}" "import \"${source}/app.js\";\nexport * from \"${source}/${module}\";\n")
  list(APPEND entries "${scratch}/${file}")
endforeach()
compile(nothing ${entries} --bundle --splitting --format=esm ${browsers} --minify --external:./strings.js
        "--outdir=${scratch}/out" "--chunk-names=shared-[hash]")
file(GLOB shared RELATIVE "${scratch}/out" "${scratch}/out/shared-*.js")
if(shared MATCHES ";")
  message(FATAL_ERROR "Two parts import a module that static/app.js does not. Import it there, or make them one part.")
endif()
file(RENAME "${scratch}/out/${shared}" "${scratch}/out/app.js")
set(scripts app.js ${client_part_files})
foreach(file IN LISTS scripts)
  file(READ "${scratch}/out/${file}" code)
  string(REPLACE "\"./${shared}\"" "\"./app.js\"" code "${code}")
  string(REGEX REPLACE "\"[^\"]*/strings\\.js\"" "\"./strings.js\"" code_of_${file} "${code}")
  string(APPEND all_code "${code_of_${file}}")
endforeach()

# The words stay a file of their own, with readable names, so that another language can take its place.
compile(strings strings.js --bundle --format=esm ${browsers} --minify-syntax --minify-whitespace)
compile(too_old too-old.js --target=es5 --minify)

# Later sheets override earlier ones. Any that is not named here follows, in the order of the alphabet.
set(sheets theme base controls board racers lobby game results arena)
list(TRANSFORM sheets REPLACE ".+" "${source}/css/\\0.css")
file(GLOB every_sheet "${source}/css/*.css")
list(APPEND sheets ${every_sheet})
list(REMOVE_DUPLICATES sheets)
list(TRANSFORM sheets REPLACE ".+" "@import \"\\0\"")
list(JOIN sheets ";\n" imports)
file(WRITE "${bundle}/sheets.css" "${imports};\n")
compile(styles "${bundle}/sheets.css" --bundle ${browsers} --minify)

# Each build asks for its files at addresses of its own, so no cache can answer with an older build's.
string(SHA256 version "${all_code}${strings}${too_old}${styles}")
string(SUBSTRING "${version}" 0 12 version)
foreach(file IN LISTS scripts)
  string(REGEX REPLACE "(\"\\./(app|strings)\\.js)\"" "\\1?v=${version}\"" code "${code_of_${file}}")
  file(WRITE "${bundle}/${file}" "${code}")
endforeach()
file(READ "${source}/index.html" page)
string(REGEX REPLACE "(\"static/[a-z-]+\\.(js|css))\"" "\\1?v=${version}\"" page "${page}")

# The page at /join/CODE is one folder deeper than the one at /, and differs only in its <base>.
string(REPLACE "<base href=\"./\"" "<base href=\"../\"" nested "${page}")

file(WRITE "${bundle}/index.html" "${page}")
file(WRITE "${bundle}/nested.html" "${nested}")
file(WRITE "${bundle}/app.css" "${styles}")
file(WRITE "${bundle}/strings.js" "${strings}")
file(WRITE "${bundle}/too-old.js" "${too_old}")
file(COPY_FILE "${source}/icon.svg" "${bundle}/icon.svg")
