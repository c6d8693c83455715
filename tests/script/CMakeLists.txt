# The tests link Lua too, to compare the sandbox's library with Lua's own.
find_package(PkgConfig REQUIRED)
pkg_check_modules(Lua REQUIRED IMPORTED_TARGET lua5.4-c++)

camber_test(script
    SOURCES test_calls.cpp test_library.cpp test_limits.cpp test_patrol.cpp
            ../proofs/memory/heap_counter.cpp
    USES camber_sim camber_script PkgConfig::Lua)
