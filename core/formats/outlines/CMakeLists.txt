camber_layer(outlines QT
    SOURCES key_fit.cpp legacy_text.cpp plan_view.cpp scene_builder.cpp
    USES camber_scene
    PRIVATE_USES Qt6::Core)
