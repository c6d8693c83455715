#pragma once

#include "app/qa/session.h"
#include "app/qa/steps.h"

namespace camber::test {

/// Runs QA steps in this process, and returns why they failed, if they did.
inline QString perform(qa::Session& session, const std::string& steps)
{
    const Result<std::vector<qa::Line>> lines = qa::parseScript("camber-qa 1\n" + steps);
    for (const qa::Line& line : *lines) {
        try {
            qa::parseStep(line).run(session);
            session.settle();
        } catch (const qa::Failure& failure) {
            return line.text + ": " + failure.why;
        }
    }
    return {};
}

} // namespace camber::test
