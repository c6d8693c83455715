#pragma once

#include "tests/app/perform.h"
#include "tests/app/program.h"

namespace camber::test {

/// The real window and a scratch folder, for a test class to open afresh for each test.
class WindowFixture {
protected:
    void openWindow()
    {
        m_box = std::make_unique<Sandbox>();
        m_session = std::make_unique<qa::Session>(QDir(m_box->folder()), QDir(m_box->folder()));
    }

    /// Runs QA steps, and returns why they failed, if they did.
    QString steps(const std::string& lines) { return perform(*m_session, lines); }

    std::unique_ptr<Sandbox> m_box;
    std::unique_ptr<qa::Session> m_session;
};

} // namespace camber::test
