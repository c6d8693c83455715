# Apart, so that the renderer can have the camera without the tools.
camber_layer(view SOURCES view_camera.cpp USES Camber::curve)

camber_layer(tools QT
    SOURCES axis_gizmo.cpp curve_edit_tool.cpp curve_target.cpp gizmo.cpp movables.cpp
            navigation.cpp navigator.cpp path_painter.cpp picking.cpp playback.cpp point_handles.cpp
            projector.cpp readout.cpp scene_painter.cpp scene_view.cpp snapping.cpp tool_hints.cpp
            player_shadow.cpp shape_outline.cpp step_blend.cpp tool_overlay.cpp
            commands/create_commands.cpp commands/node_commands.cpp commands/path_commands.cpp
            commands/rig_commands.cpp commands/track_commands.cpp
            commands/copy_commands.cpp commands/node_edits.cpp commands/split_commands.cpp
            gestures/angle_tracker.cpp gestures/gesture.cpp gestures/handle_gestures.cpp
            gestures/move_gestures.cpp gestures/stroke_gestures.cpp gestures/marker_gestures.cpp
            timing/marker_pins.cpp timing/timing_commands.cpp timing/trip.cpp
            timing/keyed_properties.cpp
            commands/check_commands.cpp path_study.cpp quantities.cpp study_painter.cpp
    USES camber_analysis camber_sim camber_undo camber_view
    PRECOMPILE <QCoreApplication> <QUndoStack> <unordered_map>)
