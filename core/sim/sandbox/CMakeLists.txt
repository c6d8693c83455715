find_package(PkgConfig REQUIRED)
# Lua built as C++, whose errors are exceptions and so run destructors.
pkg_check_modules(Lua REQUIRED IMPORTED_TARGET GLOBAL lua5.4-c++)

camber_folder(USES core/base PkgConfig::Lua)
