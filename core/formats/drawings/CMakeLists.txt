find_package(ZLIB REQUIRED)

camber_layer(drawings QT
    SOURCES css_selector.cpp gzip.cpp svg_color.cpp svg_document.cpp svg_follower.cpp
            svg_motion.cpp svg_outlines.cpp svg_placement.cpp svg_reader.cpp svg_shapes.cpp
            svg_style.cpp svg_syntax.cpp svg_writer.cpp tiled_json.cpp tiled_properties.cpp
            tiled_reader.cpp tiled_writer.cpp tiled_xml.cpp xml.cpp
    USES camber_outlines
    PRIVATE_USES Qt6::Gui ZLIB::ZLIB
    PRECOMPILE <QString> <filesystem> <functional> <unordered_map> <unordered_set>)
