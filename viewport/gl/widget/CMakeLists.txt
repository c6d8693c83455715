camber_layer(viewport_widget QT
    SOURCES gl_support.cpp view_overlay.cpp viewport_widget.cpp
    USES camber_gl camber_tools Qt6::OpenGLWidgets
    PRECOMPILE <QOpenGLWidget> <QUndoStack>)
