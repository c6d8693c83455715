# The settings that every Camber target shares. All are private: none reaches a game that links us.

# camber_target_defaults(<target> [QT | WIDGETS]): the compiler's flags. QT links Qt Core, and
# WIDGETS Qt Widgets.
function(camber_target_defaults target)
    # Position-independent, so that the libraries can go into an engine's plug-in. With
    # CMAKE_UNITY_BUILD, a target is one translation unit, which reads Qt's and Eigen's headers once.
    set_target_properties(${target} PROPERTIES POSITION_INDEPENDENT_CODE ON
                          CXX_VISIBILITY_PRESET hidden UNITY_BUILD_BATCH_SIZE 0)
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
    if(MINGW)
        # GCC trusts an inline function to spare the registers that its own copy spares, though the
        # linker may keep another file's copy.
        target_compile_options(${target} PRIVATE -Wa,-mbig-obj $<$<CXX_COMPILER_ID:GNU>:-fno-ipa-ra>)
        # The 8 MiB of stack that Linux gives, for which the limits on nesting are made.
        target_link_options(${target} PRIVATE -Wl,--stack,8388608)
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
    if(ARGN MATCHES "QT|WIDGETS")
        target_link_libraries(${target} PUBLIC Qt6::Core $<$<STREQUAL:${ARGN},WIDGETS>:Qt6::Widgets>)
        target_compile_definitions(${target} PRIVATE QT_DISABLE_DEPRECATED_BEFORE=0x060400
                                   QT_NO_FOREACH)
    endif()
endfunction()

# For code that is never hot, and that is most of the build: the windows, and the tests.
function(camber_optimise_less target)
    if(NOT MSVC)
        target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:-O1>)
    endif()
endfunction()

# camber_precompile(<target> [QT | WIDGETS]): uses the precompiled header that all such targets share.
function(camber_precompile target)
    if(NOT PROJECT_IS_TOP_LEVEL)
        return()
    endif()
    set(shared camber_precompiled${ARGN})
    if(NOT TARGET ${shared})
        set(headers Eigen/Core Eigen/Geometry algorithm array cmath deque filesystem functional map
            memory optional set span string unordered_map unordered_set variant vector)
        if(ARGN)
            list(APPEND headers QCoreApplication QDir QFileInfo QPointer QRegularExpression QTimer)
        endif()
        if(ARGN STREQUAL WIDGETS)
            list(APPEND headers QAction QApplication QComboBox QDialog QFormLayout QKeyEvent QLabel
                 QLineEdit QMainWindow QMenu QPainter QPushButton QSettings QToolButton QUndoStack)
        endif()
        list(TRANSFORM headers REPLACE ".+" "<\\0>")
        file(CONFIGURE OUTPUT "${Camber_BINARY_DIR}/empty.cpp" CONTENT "")
        add_library(${shared} OBJECT "${Camber_BINARY_DIR}/empty.cpp")
        camber_target_defaults(${shared} ${ARGN})
        target_link_libraries(${shared} PRIVATE Eigen3::Eigen)
        target_precompile_headers(${shared} PRIVATE ${headers})
    endif()
    target_precompile_headers(${target} REUSE_FROM ${shared})
endfunction()

# For the curve code, whose results are the same bits on every machine.
function(camber_exact_arithmetic target)
    if(NOT CAMBER_SANITIZE)
        # The same code in every build, so that the benchmarks measure what a game gets.
        set_target_properties(${target} PROPERTIES UNITY_BUILD OFF)
    endif()
    # Identical bits need IEEE arithmetic whatever flags a game builds us with. Not setting errno and
    # not trapping change no result, and let loops with square roots and choices vectorise.
    if(MSVC)
        target_compile_options(${target} PRIVATE /fp:precise)
    else()
        target_compile_options(${target} PRIVATE -fno-fast-math -ffp-contract=off -fno-math-errno
                               -fno-trapping-math)
    endif()

    # GCC 12's vectoriser fuses multiplies and adds that look like a complex product, as a rotation
    # does, in spite of -ffp-contract=off. On x86 it is denied those instructions, and the x87's long
    # doubles too. Elsewhere they cannot be turned off alone.
    if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
        include(CheckCXXCompilerFlag)
        check_cxx_compiler_flag(-mno-fma CAMBER_TARGETS_X86)
        if(CAMBER_TARGETS_X86)
            target_compile_options(${target} PRIVATE -mno-fma -mno-fma4 -mno-avx512f -msse2
                                   -mfpmath=sse)
        else()
            target_compile_options(${target} PRIVATE -fno-tree-vectorize)
        endif()
    endif()
endfunction()

# Qt Test would define the checkout's absolute paths in everything that links it, so that no two
# checkouts could share a compiler cache. They are for QFINDTESTDATA, which nothing here uses.
macro(camber_find_qt_test)
    find_package(Qt6 6.4 REQUIRED COMPONENTS Core Test)
    set_target_properties(Qt6::Test PROPERTIES INTERFACE_COMPILE_DEFINITIONS
                          "QT_TESTLIB_LIB;QT_TESTCASE_BUILDDIR=\".\"")
endmacro()
