find_package(nlohmann_json 3.11 REQUIRED)

camber_layer(load
    SOURCES conventions.cpp json.cpp json_fields.cpp load.cpp message.cpp path_marks.cpp
            path_nodes.cpp scene_file.cpp text_file.cpp
    USES Camber::curve
    # Headers only, so a game that links the installed library does not need it.
    PRIVATE_USES $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)
camber_public_library(load)
