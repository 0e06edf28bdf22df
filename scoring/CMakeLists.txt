wordrace_module(scoring FOLDER . PUBLIC wordrace_base PRIVATE ICU::i18n ICU::uc PkgConfig::utf8proc fmt::fmt)
