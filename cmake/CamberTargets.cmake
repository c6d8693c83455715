# The settings that every Camber target shares. All are private: none reaches a game that links us.

# With CMAKE_UNITY_BUILD, the sources of each folder are one translation unit. Most of a file's
# compile time goes into Qt's and Eigen's headers, so that builds several times as fast.
function(camber_group_by_folder target)
    set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP)
    get_target_property(sources ${target} SOURCES)
    list(FILTER sources INCLUDE REGEX "\\.cpp$")
    foreach(source ${sources})
        # What is generated or borrowed from another folder has an absolute name, or one with "..".
        if(NOT IS_ABSOLUTE "${source}" AND NOT source MATCHES "^\\.\\.|^\\$")
            get_filename_component(folder "top/${source}" DIRECTORY)
            string(MAKE_C_IDENTIFIER "${folder}" group)
            set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
        endif()
    endforeach()
endfunction()

function(camber_target_defaults target)
    # Deferred, so that it sees the sources that are added later.
    cmake_language(EVAL CODE "cmake_language(DEFER CALL camber_group_by_folder ${target})")
    target_compile_features(${target} PUBLIC cxx_std_20)
    set_target_properties(${target} PROPERTIES CXX_EXTENSIONS OFF)
    target_include_directories(${target} PRIVATE "${Camber_SOURCE_DIR}")
    if(MSVC)
        target_compile_options(${target} PRIVATE /W4 /utf-8 /permissive- /bigobj)
    else()
        # Designated initialisers leave fields at their defaults on purpose.
        target_compile_options(${target} PRIVATE -Wall -Wextra -Wpedantic -Wshadow
                               -Wno-missing-field-initializers -ffp-contract=off)
    endif()
    if(CMAKE_UNITY_BUILD AND CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
        # GCC takes an included source file for a header, where a file-local type is a mistake.
        target_compile_options(${target} PRIVATE -Wno-subobject-linkage)
    endif()
    if(CAMBER_SANITIZE)
        set(checks -fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all)
        if(CAMBER_BUILD_FUZZERS)
            list(APPEND checks -fsanitize=fuzzer-no-link)
        endif()
        target_compile_options(${target} PRIVATE ${checks})
        target_link_options(${target} PRIVATE ${checks})
        target_compile_definitions(${target} PRIVATE _GLIBCXX_ASSERTIONS)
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
# A unity build reads them too few times to gain.
function(camber_precompile target)
    if(CMAKE_UNITY_BUILD)
        return()
    endif()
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
