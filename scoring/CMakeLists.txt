wordrace_module(scoring FOLDER . PUBLIC wordrace_base PRIVATE ICU::i18n ICU::uc)
target_include_directories(wordrace_scoring SYSTEM PRIVATE "${DAWGDIC_INCLUDE_DIR}")
