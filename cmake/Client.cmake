# What a browser fetches only when it needs it, as NAME=MODULE+SHEET. static/MODULE, whatever only it imports and any
# sheets of static/css that are named become NAME.js, which `new Part("NAME")` loads.
set(client_parts
    abuse=views/abuse.js
    admin=pages/admin.js+admin
    challenge=pages/challenge.js+challenge
    crowd=crowd/crowd.js+crowd
    extras=views/extras.js+results+recap+podium
    seat=pages/seat.js
    solo=solo/page.js+solo
    tv=pages/tv.js+tv+tv-results+tv-teams
    word-list=views/word-list.js+word-list)
list(TRANSFORM client_parts REPLACE "=.*" ".js" OUTPUT_VARIABLE client_part_files)
set(client_pictures card.png icon.svg icon-192.png icon-512.png)

cmake_path(SET translations NORMALIZE "${CMAKE_CURRENT_LIST_DIR}/../translations")
file(GLOB translated_tags RELATIVE "${translations}" "${translations}/*/page.json")
list(TRANSFORM translated_tags REPLACE "/.*" "")
list(TRANSFORM translated_tags REPLACE ".+" "words-\\0.js;later-\\0.js" OUTPUT_VARIABLE client_catalogue_files)

# wordrace_embed_translated(<target> <function> <file>) compiles in that file of each catalogue, as TAG/<file>.
function(wordrace_embed_translated target function file)
  file(GLOB files CONFIGURE_DEPENDS RELATIVE "${translations}" "${translations}/*/${file}")
  list(PREPEND files en/${file}) # The default comes first.
  list(REMOVE_DUPLICATES files)
  wordrace_embed(${target} ${function} "${translations}" FILES ${files})
endfunction()

# wordrace_embed_client(<target>) bundles static/ and compiles the result into a target as client_files().
function(wordrace_embed_client target)
  find_program(ESBUILD esbuild REQUIRED)
  set(source "${PROJECT_SOURCE_DIR}/static")
  set(bundle "${CMAKE_CURRENT_BINARY_DIR}/client")
  set(script "${PROJECT_SOURCE_DIR}/cmake/BundleClient.cmake")
  set(files index.html app.css app.js too-old.js ${client_pictures} ${client_part_files} ${client_catalogue_files})
  list(TRANSFORM files PREPEND "${bundle}/" OUTPUT_VARIABLE outputs)
  file(GLOB_RECURSE inputs CONFIGURE_DEPENDS "${source}/*" "${translations}/*.js")
  # The inputs are named in the command too, so that it runs again when one is deleted.
  string(SHA256 listing "${inputs}")
  add_custom_command(
    OUTPUT ${outputs}
    COMMAND "${CMAKE_COMMAND}" "-Desbuild=${ESBUILD}" "-Dsource=${source}" "-Dbundle=${bundle}"
            "-Dlisting=${listing}" -P "${script}"
    DEPENDS ${inputs} "${script}" "${CMAKE_CURRENT_FUNCTION_LIST_FILE}"
    VERBATIM)
  wordrace_embed(${target} client_files "${bundle}" GZIP FILES ${files})
endfunction()
