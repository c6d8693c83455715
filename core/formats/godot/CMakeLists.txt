camber_layer(godot
    SOURCES animator.cpp camera_settings.cpp clips.cpp config_file.cpp controls.cpp curves.cpp
            godot.cpp godot_bake.cpp level.cpp level_copy.cpp level_editor.cpp level_writer.cpp
            losses.cpp model_nodes.cpp motion_writer.cpp names_in_use.cpp node_pairs.cpp
            node_settings.cpp node_tree.cpp node_writer.cpp notes.cpp patch.cpp placement.cpp
            placer.cpp player.cpp progress_map.cpp project.cpp rig.cpp side_file.cpp splits.cpp
            survey.cpp text_resource.cpp timing.cpp variant_text.cpp
    USES camber_scene
    PRECOMPILE <filesystem> <set> <span> <unordered_map>)
