wordrace_module(text SOURCES unicode.cpp PRIVATE ICU::i18n ICU::uc PkgConfig::utf8proc)
