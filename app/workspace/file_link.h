#pragma once

#include "core/formats/levels/baseline.h"
#include "undo/document.h"

namespace camber {

/// Ties a document to its files on disk: it has the baseline, and brings in other people's changes.
class FileLink {
public:
    /// `baseline` is null for a scene that has no file yet.
    FileLink(Document& document, std::shared_ptr<const Baseline> baseline);
    FileLink(const FileLink&) = delete;
    FileLink& operator=(const FileLink&) = delete;

    [[nodiscard]] const std::shared_ptr<const Baseline>& baseline() const { return m_baseline; }

    /// Takes a new baseline, and makes the document `scene` as one undo step. `theirs` is the old
    /// baseline's scene with other people's changes alone, or null if they made none.
    void catchUp(Baseline baseline, const Scene& scene, const Scene* theirs);
    /// Makes the document `scene`, whatever its file can hold.
    bool replaceScene(const Scene& scene, const QString& step);

    /// The document's scene. Undo may have taken other people's changes out of it, but a save must
    /// not take them out of the file, so this has them again.
    [[nodiscard]] MergedScene sceneToSave() const;

    [[nodiscard]] bool deleted() const { return m_deleted; }
    /// Looks whether the file is still there. If not, the document counts as unsaved.
    void checkDeleted();

private:
    /// Other people's changes, and the undo step that brought them in.
    struct OutsideChange {
        Scene before;
        Scene after;
        int step = 0;
    };

    [[nodiscard]] bool isUndone(const OutsideChange& change) const;

    Document& m_document;
    std::shared_ptr<const Baseline> m_baseline;
    std::vector<OutsideChange> m_outsideChanges;
    bool m_replacing = false;
    bool m_deleted = false;
};

} // namespace camber
