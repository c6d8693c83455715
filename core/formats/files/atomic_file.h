#pragma once

#include "core/base/result.h"

#include <QSaveFile>

#include <functional>

namespace camber {

/// Writes beside a file and renames on commit(), so that it is always whole: the old or the new.
class AtomicFile {
public:
    explicit AtomicFile(const QString& file);

    /// After a failure this does nothing, and commit() says why.
    void write(std::string_view bytes);
    [[nodiscard]] bool failed() const { return !m_cause.isEmpty(); }
    Result<> commit();

private:
    /// Does one step, unless an earlier one has failed.
    void attempt(const std::function<bool()>& step);

    QString m_name; ///< As it was given.
    QSaveFile m_file;
    QString m_cause; ///< Of the first failure.
};

Result<> writeAtomically(const QString& file, std::string_view bytes);

} // namespace camber
