camber_layer(gl QT
    SOURCES frame.cpp gl_objects.cpp overlay_batch.cpp overlay_pass.cpp picture_texture.cpp
            primitives.cpp renderer.cpp scene_buffer.cpp screen_pass.cpp surface_pass.cpp
            terrain_lod.cpp terrain_maps.cpp terrain_pass.cpp
    USES camber_ground camber_load camber_view Qt6::Gui Qt6::OpenGL
    PRECOMPILE <QOpenGLFunctions_3_3_Core>)

qt_add_resources(camber_gl camber_shaders PREFIX /camber
    FILES shaders/common.glsl shaders/edges.glsl shaders/grid.glsl shaders/line.glsl
          shaders/marker.glsl shaders/sheet.glsl shaders/sky.glsl shaders/surface.glsl
          shaders/terrain.glsl)

add_subdirectory(widget)
