# Lua must be built as C++, so that its errors are exceptions and run destructors. Few systems have
# such a build, so its source will do too.
set(CAMBER_LUA_SOURCE "" CACHE PATH "The folder that holds Lua 5.4's lapi.c, to build it from")

if(CAMBER_LUA_SOURCE)
    file(GLOB parts RELATIVE "${CAMBER_LUA_SOURCE}" "${CAMBER_LUA_SOURCE}/l*.c")
    list(REMOVE_ITEM parts lua.c luac.c ltests.c)
    list(TRANSFORM parts REPLACE ".+" "#include <\\0>\n")
    string(JOIN "" parts ${parts})
    # lua.hpp comes first, which gives the functions the linkage that it declares to us.
    file(CONFIGURE OUTPUT lua.cpp CONTENT "#include <lprefix.h>\n#include <lua.hpp>\n${parts}")
    add_library(camber_lua STATIC "${CMAKE_CURRENT_BINARY_DIR}/lua.cpp")
    target_include_directories(camber_lua SYSTEM PUBLIC "${CAMBER_LUA_SOURCE}")
    target_compile_definitions(camber_lua PRIVATE LUA_CORE LUA_LIB ltable_c lvm_c LUA_COMPAT_5_3)
    target_compile_options(camber_lua PUBLIC $<$<CXX_COMPILER_ID:MSVC>:/EHc->)
    set_target_properties(camber_lua PROPERTIES POSITION_INDEPENDENT_CODE ON)
    set(lua camber_lua)
else()
    find_package(PkgConfig REQUIRED)
    pkg_search_module(Lua IMPORTED_TARGET GLOBAL lua5.4-c++)
    if(NOT Lua_FOUND)
        message(FATAL_ERROR "There is no Lua 5.4 that was built as C++. Unpack Lua's source, and "
                            "set CAMBER_LUA_SOURCE to its src folder.")
    endif()
    set(lua PkgConfig::Lua)
endif()

camber_folder(USES core/base ${lua})
