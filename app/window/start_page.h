#pragma once

#include <QScrollArea>

class QBoxLayout;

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
    QBoxLayout* m_recent;
};

} // namespace camber
