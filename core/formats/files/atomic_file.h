#pragma once

#include "core/load/result.h"

#include <QSaveFile>

namespace camber {

/// Writes beside a file and renames on commit(), so that it is always whole: the old or the new.
class AtomicFile {
public:
    explicit AtomicFile(const QString& file);

    /// After a failure this does nothing, and commit() says why.
    void write(std::string_view bytes);
    [[nodiscard]] bool failed() const { return m_failed; }
    Result<> commit();

private:
    QSaveFile m_file;
    bool m_failed;
};

Result<> writeAtomically(const QString& file, std::string_view bytes);

} // namespace camber
