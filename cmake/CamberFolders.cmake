# A source folder is a target: core/scene/nodes is camber_core_scene_nodes. Its CMakeLists.txt names
# the folders that it uses, and scripts/check_includes.py fails an include from any other.

# camber_add_folders(<folder>...): adds these, and every folder below them.
function(camber_add_folders)
    list(TRANSFORM ARGN REPLACE ".+" "${Camber_SOURCE_DIR}/\\0/CMakeLists.txt" OUTPUT_VARIABLE wanted)
    file(GLOB_RECURSE found CONFIGURE_DEPENDS RELATIVE "${Camber_SOURCE_DIR}" ${wanted})
    foreach(file ${found})
        get_filename_component(folder "${file}" DIRECTORY)
        add_subdirectory("${folder}")
    endforeach()
endfunction()

# In a list of folders and other targets, gives each folder as its target.
macro(camber_name_targets names)
    list(TRANSFORM ${names} PREPEND camber_ REGEX "^(app|core|undo|viewport)(/|$)")
    list(TRANSFORM ${names} REPLACE / _)
endmacro()

# camber_folder([EXACT | QT | WIDGETS] [MOC] [USES ...] [PRIVATE_USES ...])
# This folder's sources, as a static library. A folder that uses it gets its USES too.
function(camber_folder)
    cmake_parse_arguments(ARG "EXACT;MOC" "" "USES;PRIVATE_USES" ${ARGN})
    set(kind ${ARG_UNPARSED_ARGUMENTS})
    file(RELATIVE_PATH target "${Camber_SOURCE_DIR}" "${CMAKE_CURRENT_SOURCE_DIR}")
    foreach(names target ARG_USES ARG_PRIVATE_USES)
        camber_name_targets(${names})
    endforeach()
    file(GLOB sources CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" *.cpp *.h)
    list(REMOVE_ITEM sources main.cpp)
    add_library(${target} STATIC ${sources})
    camber_target_defaults(${target} ${kind})
    target_link_libraries(${target} PUBLIC ${ARG_USES} PRIVATE ${ARG_PRIVATE_USES})
    if(ARG_EXACT)
        camber_exact_arithmetic(${target})
    else()
        camber_precompile(${target} ${kind})
    endif()
    if(kind STREQUAL WIDGETS)
        camber_optimise_less(${target})
    endif()
    if(ARG_MOC)
        # The moc of Qt 6.4 cannot parse libstdc++'s <concepts>; defining its guard makes moc skip it.
        set_target_properties(${target} PROPERTIES AUTOMOC ON
                              AUTOMOC_MOC_OPTIONS -D_GLIBCXX_CONCEPTS)
    endif()
endfunction()
