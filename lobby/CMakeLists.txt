wordrace_module(lobby FOLDER . PUBLIC wordrace_scoring PRIVATE fmt::fmt)
