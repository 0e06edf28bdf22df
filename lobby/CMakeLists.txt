wordrace_module(lobby FOLDER . PUBLIC wordrace_scoring PRIVATE ICU::i18n ICU::uc fmt::fmt PkgConfig::zip pugixml::pugixml)
wordrace_embed_translated(wordrace_lobby name_files names.json)
