# CPack's settings: camber, the editor, and libcamber-dev, the libraries that games link.

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "Camber maintainers")
set(CPACK_PACKAGE_DIRECTORY "${PROJECT_BINARY_DIR}/packages")
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ
    GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)

set(CPACK_DEBIAN_EDITOR_PACKAGE_NAME camber)
set(CPACK_DEBIAN_EDITOR_PACKAGE_SECTION graphics)
set(CPACK_DEBIAN_EDITOR_DESCRIPTION
    "Camber edits the paths that things move along in a game: camera rails,
patrols, lifts, rivers and race lines, in 3D over terrain and in 2D. Its
commands convert, check, simulate and take screenshots of scenes.")
set(CPACK_DEBIAN_EDITOR_PACKAGE_SHLIBDEPS ON)
# What is loaded at run time, and so unknown to dpkg-shlibdeps. QA baselines depend on the fonts.
set(CPACK_DEBIAN_EDITOR_PACKAGE_DEPENDS
    "qt6-qpa-plugins, qt6-image-formats-plugins, libgl1, fonts-inter, fonts-dejavu-core, hicolor-icon-theme")
set(CPACK_DEBIAN_EDITOR_PACKAGE_RECOMMENDS
    "xvfb, qt6-translations-l10n, shared-mime-info")
set(CPACK_DEBIAN_EDITOR_PACKAGE_SUGGESTS "fonts-noto-cjk, qt6-wayland")

set(CPACK_DEBIAN_LIBRARIES_PACKAGE_NAME libcamber-dev)
set(CPACK_DEBIAN_LIBRARIES_PACKAGE_SECTION libdevel)
set(CPACK_DEBIAN_LIBRARIES_DESCRIPTION
    "The libraries and headers with which a game in C or C++ plays Camber's scenes
exactly as the editor does. Use find_package(Camber) or pkg-config.")
set(CPACK_DEBIAN_LIBRARIES_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_LIBRARIES_PACKAGE_DEPENDS "libeigen3-dev (>= 3.4)")

include(CPack)
