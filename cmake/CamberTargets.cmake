# The settings that every Camber target shares. All are private: none reaches a game that links us.

function(camber_target_defaults target)
    target_compile_features(${target} PUBLIC cxx_std_20)
    set_target_properties(${target} PROPERTIES CXX_EXTENSIONS OFF)
    target_include_directories(${target} PRIVATE "${Camber_SOURCE_DIR}")
    if(MSVC)
        target_compile_options(${target} PRIVATE /W4 /utf-8 /permissive-)
    else()
        # Designated initialisers leave fields at their defaults on purpose.
        target_compile_options(${target} PRIVATE -Wall -Wextra -Wpedantic -Wshadow
                               -Wno-missing-field-initializers -ffp-contract=off)
    endif()
    if(CAMBER_WARNINGS_AS_ERRORS)
        target_compile_options(${target} PRIVATE $<IF:$<BOOL:${MSVC}>,/WX,-Werror>)
    endif()
endfunction()

# camber_qt_defaults(<target>): moc, and the definitions that keep us off deprecated Qt.
function(camber_qt_defaults target)
    # The moc of Qt 6.4 cannot parse libstdc++'s <concepts>; defining its guard makes moc skip it.
    set_target_properties(${target} PROPERTIES AUTOMOC ON AUTOMOC_MOC_OPTIONS -D_GLIBCXX_CONCEPTS)
    target_compile_definitions(${target} PRIVATE QT_DISABLE_DEPRECATED_BEFORE=0x060400
                               QT_NO_FOREACH)
endfunction()

# Qt Test would define the checkout's absolute paths in everything that links it, so that no two
# checkouts could share a compiler cache. They are for QFINDTESTDATA, which nothing here uses.
macro(camber_find_qt_test)
    find_package(Qt6 6.4 REQUIRED COMPONENTS Core Test)
    set_target_properties(Qt6::Test PROPERTIES INTERFACE_COMPILE_DEFINITIONS
                          "QT_TESTLIB_LIB;QT_TESTCASE_BUILDDIR=\".\"")
endmacro()

# camber_precompile(<target> [<header>...]): Eigen and the common standard headers, plus any given.
function(camber_precompile target)
    target_precompile_headers(${target} PRIVATE <Eigen/Core> <Eigen/Geometry> <algorithm> <map>
                              <memory> <optional> <string> <variant> <vector> ${ARGN})
endfunction()

# camber_layer(<name> [QT] SOURCES ... [USES ...] [PRIVATE_USES ...] [PRECOMPILE <header>...])
# One internal layer, as the static library camber_<name>.
function(camber_layer name)
    cmake_parse_arguments(ARG "QT" "" "SOURCES;USES;PRIVATE_USES;PRECOMPILE" ${ARGN})
    add_library(camber_${name} STATIC ${ARG_SOURCES})
    camber_target_defaults(camber_${name})
    target_link_libraries(camber_${name} PUBLIC ${ARG_USES} PRIVATE ${ARG_PRIVATE_USES})
    if(ARG_QT)
        camber_qt_defaults(camber_${name})
    endif()
    if(ARG_PRECOMPILE)
        camber_precompile(camber_${name} ${ARG_PRECOMPILE})
    endif()
endfunction()
