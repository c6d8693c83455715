#pragma once

// How a mesh, or the reason why there is none, goes from the process that read it to the one that
// asked. Both are the same program, so values go as their bytes.
#include "core/formats/assets/models/mesh_builder.h"

#include <QIODevice>

#include <functional>
#include <optional>

namespace camber {

void sendMesh(const Result<MeshData>& mesh, QIODevice& output);
/// `read` fills a buffer, and returns false if it cannot. Nothing comes of a stream that ends
/// early.
std::optional<Result<MeshData>> receiveMesh(const std::function<bool(char*, qint64)>& read);

} // namespace camber
