# What is installed. The component "libraries" is what games link, with the package that
# find_package(Camber) reads. The component "editor" is the program and its files.

if(CAMBER_INSTALL)
    include(CMakePackageConfigHelpers)
    include(GNUInstallDirs)
endif()

# camber_public_library(<name> USES ... PARTS <folder>...): Camber::<name>, which is one archive of
# this folder and its PARTS, with the headers in its include/ folder.
function(camber_public_library name)
    cmake_parse_arguments(ARG "" "" "USES;PARTS" ${ARGN})
    camber_name_targets(ARG_USES)
    camber_name_targets(ARG_PARTS)
    list(TRANSFORM ARG_PARTS REPLACE ".+" "$<TARGET_OBJECTS:\\0>")
    file(GLOB sources CONFIGURE_DEPENDS *.cpp)
    set(target camber_core_${name})
    add_library(${target} STATIC ${sources} ${ARG_PARTS})
    add_library(Camber::${name} ALIAS ${target})
    camber_target_defaults(${target})
    set_target_properties(${target} PROPERTIES EXPORT_NAME ${name} OUTPUT_NAME camber_${name}
                          LINKER_LANGUAGE CXX)
    target_link_libraries(${target} PUBLIC ${ARG_USES})
    target_include_directories(${target} PUBLIC
                               "$<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>")
    if(CAMBER_INSTALL)
        install(TARGETS ${target} EXPORT CamberLibraries ARCHIVE COMPONENT libraries
                INCLUDES DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}")
        install(DIRECTORY include/camber TYPE INCLUDE COMPONENT libraries)
    endif()
endfunction()

function(camber_install_package)
    set(folder "${CMAKE_INSTALL_LIBDIR}/cmake/Camber")
    set(version "${Camber_BINARY_DIR}/CamberConfigVersion.cmake")
    # The changelog has the upgrade step for each change that breaks a documented use.
    write_basic_package_version_file("${version}" COMPATIBILITY AnyNewerVersion)
    install(EXPORT CamberLibraries NAMESPACE Camber:: DESTINATION "${folder}" COMPONENT libraries)
    install(FILES "${Camber_SOURCE_DIR}/cmake/CamberConfig.cmake" "${version}"
            DESTINATION "${folder}" COMPONENT libraries)
    install(FILES LICENSE THIRD-PARTY.md DESTINATION "${CMAKE_INSTALL_DATADIR}/doc/libcamber-dev"
            COMPONENT libraries)
endfunction()

function(camber_install_editor)
    # A Qt outside the system's folders is then still found.
    set_target_properties(camber PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
    install(TARGETS camber RUNTIME COMPONENT editor)
    if(WIN32)
        install(TARGETS camber-editor RUNTIME COMPONENT editor)
    endif()

    # The program has its own copies of these. They are for editing and for reading elsewhere.
    set(data "${CMAKE_INSTALL_DATADIR}")
    install(DIRECTORY examples DESTINATION "${data}/camber" COMPONENT editor)
    install(FILES README.md CHANGELOG.md LICENSE THIRD-PARTY.md DESTINATION "${data}/doc/camber"
            COMPONENT editor)
    install(DIRECTORY docs DESTINATION "${data}/doc/camber" COMPONENT editor)

    if(UNIX AND NOT APPLE)
        install(FILES resources/linux/camber.desktop DESTINATION "${data}/applications"
                COMPONENT editor)
        install(FILES resources/linux/camber.xml DESTINATION "${data}/mime/packages"
                COMPONENT editor)
        install(FILES resources/camber.svg DESTINATION "${data}/icons/hicolor/scalable/apps"
                COMPONENT editor)
    endif()
endfunction()
