camber_layer(undo QT SOURCES document.cpp edit.cpp selection.cpp USES camber_scene Qt6::Gui
             PRECOMPILE <QUndoStack>)
