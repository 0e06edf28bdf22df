wordrace_module(scoring FOLDER . PUBLIC wordrace_base PRIVATE ICU::i18n ICU::uc)
target_include_directories(wordrace_scoring SYSTEM PRIVATE "${DAWGDIC_INCLUDE_DIR}")
# Every test's server begins by reading word lists, which unoptimised is most of what it does.
if(WORDRACE_SANITIZERS)
  target_compile_options(wordrace_scoring PRIVATE -O1)
endif()
