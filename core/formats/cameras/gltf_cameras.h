#pragma once

// Opening a glTF model with its moving cameras. gltf_channels.h plays the file's animations,
// FlightPath traces where a camera goes, and fitKeys() gives its progress and its aim.
#include "core/scene/text/scene_text.h"

#include <QString>

namespace camber {

/// `backdrop` if the model has triangles, and for each camera that moves a path, a follower that
/// carries the camera, and an Animation. The backdrop's mesh is not read.
Result<LoadedScene> importGltfModel(const QString& file, const Node& backdrop);

} // namespace camber
