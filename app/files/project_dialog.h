#pragma once

#include "app/common/dialogs.h"
#include "core/formats/files/level_files.h"

namespace camber {

/// Lists a project's levels with the number of paths in each, and opens those that are chosen.
class ProjectDialog : public Dialog {
    Q_OBJECT

public:
    ProjectDialog(QWidget* parent, const QString& folder, const std::vector<ListedLevel>& levels,
                  const FileChosen& chosen);
};

} // namespace camber
