#pragma once

#include <QScrollArea>

class QVBoxLayout;

namespace camber {

class Actions;
class FileFlows;

/// What the window shows with no scene open: new, open, the examples and recent files.
class StartPage : public QScrollArea {
    Q_OBJECT

public:
    StartPage(const Actions& actions, FileFlows& files);

private:
    void showRecentFiles();

    FileFlows& m_files;
    QVBoxLayout* m_recent;
};

} // namespace camber
