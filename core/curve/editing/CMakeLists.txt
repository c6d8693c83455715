# Pure edits that only the editor needs. Not installed.
camber_layer(curve_editing SOURCES fitting.cpp handles.cpp shapes.cpp USES Camber::curve
             PRECOMPILE <span>)
