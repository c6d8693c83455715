#pragma once

#include <assimp/DefaultIOSystem.h>

namespace camber {

/// How Assimp reaches a model and the files that it names.
///
/// Only regular files are opened, so a model cannot make it wait on a pipe or read a device without
/// end. OBJ and MTL text is tidied on the way: Assimp silently skips a line that is indented or
/// starts with a byte order mark, which shifts every later vertex index.
class MeshFiles final : public Assimp::DefaultIOSystem {
public:
    bool Exists(const char* file) const override;
    Assimp::IOStream* Open(const char* file, const char* mode) override;

private:
    bool m_readsObj = false;
};

} // namespace camber
