camber_folder(QT USES core/ground viewport/tools/view Qt6::Gui Qt6::OpenGL)

qt_add_resources(camber_viewport_gl camber_shaders PREFIX /camber
    FILES shaders/common.glsl shaders/edges.glsl shaders/grid.glsl shaders/line.glsl
          shaders/marker.glsl shaders/shade.glsl
          shaders/sheet.glsl shaders/sky.glsl shaders/stamp.glsl
          shaders/surface.glsl shaders/terrain.glsl)
