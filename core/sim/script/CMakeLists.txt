find_package(PkgConfig REQUIRED)
# Lua built as C++, whose errors are exceptions and so run destructors.
pkg_check_modules(Lua REQUIRED IMPORTED_TARGET lua5.4-c++)

camber_layer(sandbox
    SOURCES catching.cpp library.cpp matcher.cpp patterns.cpp sandbox.cpp source.cpp stopping.cpp
            tables.cpp text.cpp
    USES camber_load PRIVATE_USES PkgConfig::Lua)
camber_layer(script
    SOURCES definitions.cpp global_calls.cpp node_calls.cpp node_values.cpp path_calls.cpp
            properties.cpp scripts.cpp vector_calls.cpp vectors.cpp world.cpp
    USES camber_physics PRIVATE_USES camber_sandbox PkgConfig::Lua
    PRECOMPILE <deque> <functional> <span> <unordered_map>)
