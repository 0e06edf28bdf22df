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

# The scripts and sheets are built from a copy, to which entry points are added.
set(scratch "${bundle}.scratch")
file(REMOVE_RECURSE "${scratch}")
file(COPY "${source}/" DESTINATION "${scratch}" NO_SOURCE_PERMISSIONS)

# Bundles the parts, each made to import the modules given, and sets `shared` to all that several of them import.
function(split_parts)
  list(TRANSFORM ARGN REPLACE ".+" "import \"../\\0\"" OUTPUT_VARIABLE imports)
  foreach(part file IN ZIP_LISTS client_parts client_part_files)
    string(REGEX REPLACE ".*=([^+]+).*" "\\1" module "${part}")
    file(WRITE "${scratch}/entries/${file}" "${imports};export * from \"../${module}\";\n")
    list(APPEND entries "entries/${file}")
  endforeach()
  set(source "${scratch}")
  file(REMOVE_RECURSE "${scratch}/out")
  compile(nothing ${entries} --bundle --splitting --format=esm ${browsers} --minify --outdir=out
          "--chunk-names=shared-[hash]" --metafile=made.json)
  file(READ "${scratch}/made.json" made)
  file(GLOB chunks RELATIVE "${scratch}" "${scratch}/out/shared-*.js")
  set(modules "")
  foreach(chunk IN LISTS chunks)
    string(JSON inputs GET "${made}" outputs "${chunk}" inputs)
    string(REGEX MATCHALL "[^\"]+\\.js" inputs "${inputs}")
    list(APPEND modules ${inputs})
  endforeach()
  list(SORT modules)
  set(shared ${modules} PARENT_SCOPE)
endfunction()

# No module may exist twice, and the files' names must be known beforehand. So whatever any two parts share is made
# an import of them all, and becomes one chunk with app.js.
split_parts(app.js)
split_parts(app.js ${shared})
file(GLOB chunk RELATIVE "${scratch}/out" "${scratch}/out/shared-*.js")
file(RENAME "${scratch}/out/${chunk}" "${scratch}/out/app.js")
set(scripts app.js ${client_part_files})
foreach(file IN LISTS scripts)
  file(READ "${scratch}/out/${file}" code)
  string(REPLACE "\"./${chunk}\"" "\"./app.js\"" code_of_${file} "${code}")
endforeach()

# A part carries its sheets as text, which saves a request. A mark keeps their place in app.css.
foreach(part file IN ZIP_LISTS client_parts client_part_files)
  string(REPLACE "+" ";" own_sheets "${part}")
  list(POP_FRONT own_sheets)
  set(texts "")
  foreach(sheet IN LISTS own_sheets)
    compile(rules "css/${sheet}.css" ${browsers} --minify)
    string(STRIP "${rules}" rules)
    string(REGEX REPLACE "[\\\\\"]" "\\\\\\0" rules "${rules}")
    string(APPEND texts "\"${sheet}\":\"${rules}\",")
    file(WRITE "${scratch}/css/${sheet}.css" "#sheet-${sheet}{--sheet:${sheet}}\n")
  endforeach()
  string(REGEX REPLACE ",$" "" texts "${texts}")
  string(APPEND code_of_${file} "export const sheets={${texts}};\n")
endforeach()

# Each catalogue becomes two files: the words that any page needs, and those that some parts fetch later.
set(words general room play results solo)
set(later challenge crowd server site word-list)
foreach(file IN LISTS client_catalogue_files)
  string(REGEX MATCH "^([a-z]+)-(.+)\\.js$" _ "${file}")
  set(tag "${CMAKE_MATCH_2}")
  list(TRANSFORM ${CMAKE_MATCH_1} REPLACE ".+" "export * from \"${translations}/${tag}/\\0.js\"" OUTPUT_VARIABLE exports)
  file(WRITE "${scratch}/entries/${file}" "${exports};\n")
  compile(code_of_${file} "${scratch}/entries/${file}" --bundle --format=esm ${browsers} --minify)
  list(APPEND scripts ${file})
endforeach()
compile(too_old too-old.js --target=es5 --minify)

# Later sheets override earlier ones. Any that is not named here follows, in the order of the alphabet.
set(sheets theme base controls board racers lobby game results recap podium arena)
list(TRANSFORM sheets REPLACE ".+" "${scratch}/css/\\0.css")
file(GLOB every_sheet "${scratch}/css/*.css")
list(APPEND sheets ${every_sheet})
list(REMOVE_DUPLICATES sheets)
list(TRANSFORM sheets REPLACE ".+" "@import \"\\0\"")
list(JOIN sheets ";\n" imports)
file(WRITE "${scratch}/sheets.css" "${imports};\n")
compile(styles "${scratch}/sheets.css" --bundle ${browsers} --minify)

# Each build asks for its files at addresses of its own, so no cache can answer with an older build's.
foreach(file IN LISTS scripts)
  string(APPEND all_code "${code_of_${file}}")
endforeach()
string(SHA256 version "${all_code}${too_old}${styles}")
string(SUBSTRING "${version}" 0 12 version)
foreach(file IN LISTS scripts)
  string(REGEX REPLACE "(\"\\./app\\.js)\"" "\\1?v=${version}\"" code "${code_of_${file}}")
  file(WRITE "${bundle}/${file}" "${code}")
endforeach()
file(READ "${source}/index.html" page)
string(REGEX REPLACE "(\"static/[a-z-]+\\.(js|css))\"" "\\1?v=${version}\"" page "${page}")

file(WRITE "${bundle}/index.html" "${page}")
file(WRITE "${bundle}/app.css" "${styles}")
file(WRITE "${bundle}/too-old.js" "${too_old}")
foreach(file IN LISTS client_pictures)
  file(COPY_FILE "${source}/pictures/${file}" "${bundle}/${file}")
endforeach()
