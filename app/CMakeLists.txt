camber_folder(WIDGETS USES app/qa app/safety)
target_compile_definitions(camber_app PRIVATE CAMBER_VERSION="${PROJECT_VERSION}")

set(resources "${Camber_SOURCE_DIR}/resources")
file(GLOB_RECURSE art CONFIGURE_DEPENDS "${resources}/*.svg" "${resources}/*.png" "${resources}/*.qss")
file(GLOB examples CONFIGURE_DEPENDS "${Camber_SOURCE_DIR}/examples/*.camber.json"
     "${Camber_SOURCE_DIR}/examples/scripts/*.lua")
qt_add_resources(camber_app art PREFIX / BASE "${resources}" FILES ${art})
qt_add_resources(camber_app examples PREFIX / BASE "${Camber_SOURCE_DIR}" FILES ${examples})

# The manual, with the examples that it links to. Its pictures are apart, being slow to compile.
file(GLOB pages CONFIGURE_DEPENDS "${Camber_SOURCE_DIR}/docs/*.md"
     "${Camber_SOURCE_DIR}/docs/pictures/*.qa" "${Camber_SOURCE_DIR}/examples/embed/*.*"
     "${Camber_SOURCE_DIR}/examples/csharp/*.cs" "${Camber_SOURCE_DIR}/examples/web/*js"
     "${Camber_SOURCE_DIR}/examples/scripts/*.lua")
file(GLOB pictures CONFIGURE_DEPENDS "${Camber_SOURCE_DIR}/docs/pictures/*.png")
qt_add_resources(camber_app pages PREFIX /manual BASE "${Camber_SOURCE_DIR}" FILES ${pages})
qt_add_resources(camber_app pictures PREFIX /manual BASE "${Camber_SOURCE_DIR}" FILES ${pictures})

file(GLOB translations CONFIGURE_DEPENDS "${Camber_SOURCE_DIR}/translations/camber_*.ts")
if(translations)
    find_package(Qt6 6.4 REQUIRED COMPONENTS LinguistTools)
    qt_add_translations(camber_app TS_FILES ${translations} RESOURCE_PREFIX /translations)
endif()

add_executable(camber main.cpp)
camber_target_defaults(camber)
target_link_libraries(camber PRIVATE camber_app)

if(WIN32)
    # A Windows program either has a console or has none. This is the same one without.
    add_executable(camber-editor WIN32 main.cpp)
    camber_target_defaults(camber-editor QT)
    target_link_libraries(camber-editor PRIVATE camber_app)
    configure_file("${resources}/windows/camber.rc.in" camber.rc @ONLY)
    foreach(program camber camber-editor)
        target_sources(${program} PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/camber.rc")
        target_link_options(${program} PRIVATE $<$<CXX_COMPILER_ID:MSVC>:/MANIFEST:NO>)
    endforeach()
endif()
