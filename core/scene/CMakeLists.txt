find_package(Threads REQUIRED)

camber_layer(scene
    SOURCES assets.cpp body_properties.cpp bounds.cpp easing.cpp fit_to_ground.cpp node.cpp
            node_lists.cpp node_names.cpp node_properties.cpp node_types.cpp
            path_edits.cpp path_properties.cpp property.cpp references.cpp river.cpp scene.cpp scene_cache.cpp
            scene_merge.cpp scene_reader.cpp scene_schema.cpp scene_writer.cpp
            carry_markers.cpp level_boxes.cpp mark_text.cpp tracks.cpp
            carry_followers.cpp change_space.cpp node_copies.cpp node_editor.cpp path_node_edits.cpp
            segment_origins.cpp
    USES camber_curve_editing camber_ground camber_load
    PRIVATE_USES Threads::Threads
    PRECOMPILE <span> <unordered_map>)
